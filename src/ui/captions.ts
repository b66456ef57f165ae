// Words for what is heard once.
import type { KitchenEvent } from '../sim/events.ts';
import type { Model } from './model.ts';
import { stationCaption } from './words.ts';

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
