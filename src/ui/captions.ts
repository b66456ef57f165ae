// Words for all that is heard or smelt.
import type { Cues } from '../kitchen/cues.ts';
import type { KitchenEvent } from '../kitchen/events.ts';
import type { BladeWork } from '../kitchen/knife/state.ts';
import type { Percept } from '../kitchen/percept.ts';
import type { Model } from './model.ts';

/** Null for a sound that tells nothing which is not also in plain view. */
const EVENT_CAPTIONS: Readonly<Record<KitchenEvent['kind'], string | null>> = {
  breadTaken: null,
  sliceBinned: 'The old slice thuds into the bin',
  sliceSeated: null,
  dialTurned: 'The dial clicks',
  leverDown: 'Clunk. The wires hum',
  leverUp: 'The lever springs up',
  popped: 'Pop!',
  landed: 'It lands on the plate',
  sliceTurned: null,
  doorOpened: 'The door creaks open',
  doorShut: 'The door thumps shut',
  traySlid: null,
  traySet: null,
  topped: null,
  dipped: null,
  drawerSlid: 'The drawer rattles',
  cutleryTaken: null,
  ignited: 'Tick, tick, whump. It is alight',
  wrongPan: 'Three beeps. It will not heat that',
  alarm: 'The smoke alarm shrieks',
  served: 'Ding',
  refused: null,
};

/** The first that holds is shown. */
const CUE_CAPTIONS: readonly { cue: keyof Cues; from: number; text: string }[] = [
  { cue: 'smoke', from: 0.5, text: 'Crackling. Thick smoke' },
  { cue: 'smoke', from: 0.1, text: 'A sharp smell. Something is catching' },
  { cue: 'aroma', from: 0.85, text: 'A deep, nutty smell' },
  { cue: 'aroma', from: 0.65, text: 'A rich, golden smell' },
  { cue: 'aroma', from: 0.45, text: 'A sweet smell, growing' },
  { cue: 'aroma', from: 0.15, text: 'A faint, warm smell' },
  { cue: 'steam', from: 0.6, text: 'Steam hisses' },
  { cue: 'steam', from: 0.1, text: 'A little steam' },
];

const BLADE_CAPTIONS: Readonly<Record<BladeWork, string>> = {
  spreading: 'A soft swish',
  tearing: 'It drags, and the crumb tears',
  scraping: 'A dry rasp',
};

const EVENT_SECONDS = 1.8;
const REFUSAL_SECONDS = 3;

export function cueCaption({ cues, knife }: Percept): string {
  if (knife?.heard) return BLADE_CAPTIONS[knife.heard];
  return CUE_CAPTIONS.find(({ cue, from }) => cues[cue] >= from)?.text ?? '';
}

/** Puts events into the model as words, and takes them out again when they have been read. */
export class EventCaptions {
  readonly #model: Model;
  #eventSecondsLeft = 0;
  #refusalSecondsLeft = 0;

  constructor(model: Model) {
    this.#model = model;
  }

  hear(event: KitchenEvent): void {
    const text = EVENT_CAPTIONS[event.kind];
    if (event.kind === 'refused') {
      this.#model.refusal.value = event.reason;
      this.#refusalSecondsLeft = REFUSAL_SECONDS;
    } else if (text) {
      this.#model.eventCaption.value = text;
      this.#eventSecondsLeft = EVENT_SECONDS;
    }
  }

  age(seconds: number): void {
    this.#eventSecondsLeft -= seconds;
    this.#refusalSecondsLeft -= seconds;
    if (this.#eventSecondsLeft <= 0) this.#model.eventCaption.value = '';
    if (this.#refusalSecondsLeft <= 0) this.#model.refusal.value = '';
  }
}
