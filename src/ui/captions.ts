// Words for all that is heard or smelt.
import { shadeOf } from '../sim/glances.ts';
import type { Terms } from '../recipe/ticket.ts';
import { type Names, nameAt } from '../recipe/words.ts';
import type { Cues } from '../sim/cues.ts';
import type { KitchenEvent } from '../sim/events.ts';
import { slotsIn } from '../sim/items/slot.ts';
import type { ItemPercept, Percept } from '../sim/percept.ts';
import type { Model } from './model.ts';
import { leastJuice } from './notes/notes.ts';
import type { DayScene } from '../game/plan.ts';
import { STATION_WORDS, stationCaption } from './words.ts';

/** A sound that tells nothing which is not also in plain view has none. */
const EVENT_CAPTIONS: Readonly<Record<string, string>> = {
  binned: 'The old slice thuds into the bin',
  dialTurned: 'The dial clicks',
  lidMoved: 'The lid clangs',
  fatSpits: 'The fat starts to spit',
  flared: 'Whoomph. The fat has caught',
  ignited: 'Tick, tick, whump. It is alight',
  wrongPan: 'Three beeps. It will not heat that',
  alarm: 'The smoke alarm shrieks',
  served: 'Ding',
};

const CATCHING_SMOKE = 0.1;
const THICK_SMOKE = 0.5;

/** The first that holds is shown. */
const CUE_CAPTIONS: readonly { cue: keyof Cues; from: number; text: string }[] = [
  { cue: 'smoke', from: THICK_SMOKE, text: 'Crackling. Thick smoke' },
  { cue: 'smoke', from: CATCHING_SMOKE, text: 'A sharp smell. Something is catching' },
  { cue: 'aroma', from: 0.85, text: 'A deep, nutty smell' },
  { cue: 'aroma', from: 0.65, text: 'A rich, golden smell' },
  { cue: 'aroma', from: 0.45, text: 'A sweet smell, growing' },
  { cue: 'aroma', from: 0.15, text: 'A faint, warm smell' },
  { cue: 'steam', from: 0.6, text: 'Steam hisses' },
  { cue: 'steam', from: 0.1, text: 'A little steam' },
];

/** By its firmness. */
const POKE_CAPTIONS: Names = [
  [0, 'Poke: the dent stays'],
  [0.3, 'Poke: it comes back slowly'],
  [0.45, 'Poke: it springs back'],
  [0.65, 'Poke: it is firm'],
];

/** By the browning of food with a skin. */
const SKIN_CAPTIONS: Names = [
  [0, ''],
  [0.15, 'Juices bubble'],
  [0.42, 'Skins blister and pop'],
  [0.61, 'A smell of caramel'],
  [0.76, 'They sigh, and start to sag'],
];

/** By the least cooked piece. Beads are small, and on a phone their colour is hard to tell. */
const JUICE_CAPTIONS: Names = [
  [0, ''],
  [0.1, 'The juice is still pink'],
  [0.8, 'The juice is turning golden'],
  [1, 'The juice has turned golden'],
];

const EVENT_SECONDS = 1.8;
const REFUSAL_SECONDS = 3;
const REMARK_SECONDS = 4;

function foodCaptions({ items, cues }: Percept, scene: DayScene): Terms {
  const slots = slotsIn(scene);
  const cooking = items.filter(({ slot }) => slots.get(slot)?.whyNotServe);
  const hasSkin = ({ food }: ItemPercept): boolean => scene.setup.foods[food]?.skin !== undefined;
  const skins = cooking.filter(hasSkin).flatMap(({ picture }) => picture ?? []);
  const juice = cues.smoke < CATCHING_SMOKE ? leastJuice(cooking, scene.setup.recipe.tasks) : null;
  return [
    skins.length > 0 && nameAt(SKIN_CAPTIONS, shadeOf(skins)),
    juice !== null && nameAt(JUICE_CAPTIONS, juice),
  ];
}

/** The most pressing of what can be heard, smelt or felt. */
export function cueCaption(percept: Percept, scene: DayScene): string {
  const { cues, items, stations, focus } = percept;
  const speakers = STATION_WORDS.in(scene).toSorted(
    (first, second) => Number(second.id === focus) - Number(first.id === focus),
  );
  const said = (kind: 'dangers' | 'captions'): Terms =>
    speakers.flatMap(({ id, module: words }) => words[kind]?.(stations[id], percept) ?? []);
  const all = [
    ...said('dangers'),
    ...items.map(({ firmness }) => firmness !== null && nameAt(POKE_CAPTIONS, firmness)),
    ...(cues.smoke < THICK_SMOKE ? [...said('captions'), ...foodCaptions(percept, scene)] : []),
    CUE_CAPTIONS.find(({ cue, from }) => cues[cue] >= from)?.text,
  ];
  return all.find(Boolean) || '';
}

/** Puts events into the model as words, and takes them out again when they have been read. */
export class EventCaptions {
  readonly #model: Model;
  #eventSecondsLeft = 0;
  #refusalSecondsLeft = 0;

  constructor(model: Model) {
    this.#model = model;
  }

  hear({ kind, text = '' }: KitchenEvent): void {
    const words = stationCaption(kind) ?? EVENT_CAPTIONS[kind];
    if (kind === 'refused') {
      this.#model.refusal.value = text;
      this.#refusalSecondsLeft = REFUSAL_SECONDS;
    } else if (words) {
      this.#model.eventCaption.value = typeof words === 'string' ? words : words(text);
      this.#eventSecondsLeft = text ? REMARK_SECONDS : EVENT_SECONDS;
    }
  }

  age(seconds: number): void {
    this.#eventSecondsLeft -= seconds;
    this.#refusalSecondsLeft -= seconds;
    if (this.#eventSecondsLeft <= 0) this.#model.eventCaption.value = '';
    if (this.#refusalSecondsLeft <= 0) this.#model.refusal.value = '';
  }
}
