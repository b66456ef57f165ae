// Words for all that is heard or smelt.
import {
  juiceOf,
  JUICES,
  POKES,
  SKINS,
  skinsOf,
  SMELLS,
  smokeOf,
  SMOKES,
  STEAMS,
  toCookThrough,
  wordsAt,
} from '../prompts/signs.ts';
import type { Terms } from '../recipe/ticket.ts';
import type { KitchenEvent } from '../sim/events.ts';
import { slotsIn } from '../sim/items/slot.ts';
import type { ItemPercept, Percept } from '../sim/percept.ts';
import type { Model } from './model.ts';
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

const EVENT_SECONDS = 1.8;
const REMARK_SECONDS = 4;

function foodCaptions({ items, cues }: Percept, scene: DayScene): Terms {
  const slots = slotsIn(scene);
  const cooking = items.filter(({ slot }) => slots.get(slot)?.whyNotServe);
  const hasSkin = ({ food }: ItemPercept): boolean => scene.setup.foods[food]?.skin !== undefined;
  const skins = skinsOf(cooking.filter(hasSkin));
  const juice = !smokeOf({ cues }) && juiceOf(toCookThrough(cooking, scene.setup.recipe.tasks));
  return [skins !== null && SKINS[skins][1], juice ? JUICES[juice][1] : ''];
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
    ...items.map(({ firmness }) => wordsAt(POKES, firmness)),
    ...(smokeOf(percept) !== 'thick' ? [...said('captions'), ...foodCaptions(percept, scene)] : []),
    wordsAt(SMOKES, cues.smoke),
    wordsAt(SMELLS, cues.aroma),
    wordsAt(STEAMS, cues.steam),
  ];
  return all.find(Boolean) || '';
}

/** Puts events into the model as words, and takes them out again when they have been read. */
export class EventCaptions {
  readonly #model: Model;
  #eventSecondsLeft = 0;

  constructor(model: Model) {
    this.#model = model;
  }

  hear({ kind, text = '' }: KitchenEvent): void {
    const words = stationCaption(kind) ?? EVENT_CAPTIONS[kind];
    if (words) {
      this.#model.eventCaption.value = typeof words === 'string' ? words : words(text);
      this.#eventSecondsLeft = text ? REMARK_SECONDS : EVENT_SECONDS;
    }
  }

  age(seconds: number): void {
    this.#eventSecondsLeft -= seconds;
    if (this.#eventSecondsLeft <= 0) this.#model.eventCaption.value = '';
  }
}
