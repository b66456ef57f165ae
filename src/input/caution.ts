import { type DoublePresses, MOMENT_MS } from './double-presses.ts';
import type { Kitchen } from './kitchen.ts';

/** What cannot be undone is done only by a second press, made while the warning is there to be read. */
export class Caution {
  readonly #kitchen: Kitchen;
  readonly #presses: DoublePresses;
  #asked: { readonly name: string; readonly ms: number } | undefined;

  constructor(kitchen: Kitchen, presses: DoublePresses) {
    this.#kitchen = kitchen;
    this.#presses = presses;
  }

  /** `warningNow` gives the warning of the thing so named, for as long as it has one. */
  allows(name: string, warningNow: () => string | undefined): boolean {
    const warning = warningNow();
    const text = `${warning} Press again to go ahead.`;
    const ms = this.#presses.pressedMs;
    const last = this.#asked?.name === name && this.#kitchen.said() === text && this.#asked;
    if (!warning || (last && ms - last.ms >= MOMENT_MS)) {
      this.#asked = undefined;
      return true;
    }
    // Each press of a flurry starts the wait again.
    const asked = (this.#asked = { name, ms });
    this.#kitchen.say(text, () => this.#asked === asked && warningNow() === warning);
    return false;
  }
}
