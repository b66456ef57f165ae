import type { KitchenEvent } from '../sim/events.ts';
import type { Model } from './model.ts';

const REFUSAL_SECONDS = 3;

/** Shows why the kitchen would not do something. */
export class Refusals {
  readonly #model: Model;
  #secondsLeft = 0;

  constructor(model: Model) {
    this.#model = model;
  }

  hear({ kind, text = '' }: KitchenEvent): void {
    if (kind !== 'refused') return;
    this.#model.refusal.value = text;
    this.#secondsLeft = REFUSAL_SECONDS;
  }

  age(seconds: number): void {
    this.#secondsLeft -= seconds;
    if (this.#secondsLeft <= 0) this.#model.refusal.value = '';
  }
}
