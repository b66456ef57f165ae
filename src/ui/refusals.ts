import type { CookRun } from '../game/cook-run.ts';
import type { KitchenEvent } from '../sim/events.ts';
import { refusalsOf } from '../sim/kitchen.ts';

const REFUSAL_SECONDS = 4;
/** Finding out whether one still holds takes a copy of the kitchen, so it is not done every frame. */
const REVIEW_SECONDS = 0.1;

/** Shows why the kitchen would not do something, until that has been read or is no longer so. */
export class Refusals {
  readonly #shown: { value: string };
  #holds: (cook: CookRun) => boolean = () => false;
  #secondsLeft = 0;
  #secondsUnreviewed = 0;

  constructor(shown: { value: string }) {
    this.#shown = shown;
  }

  say(text: string, holds: (cook: CookRun) => boolean): void {
    this.#shown.value = text;
    this.#holds = holds;
    this.#secondsLeft = REFUSAL_SECONDS;
  }

  /** One of the rules' own holds for as long as a command of its tick would meet it again. */
  hear({ kind, text = '' }: KitchenEvent, ticksDone: number): void {
    if (kind !== 'refused') return;
    this.say(text, (cook) =>
      cook.commands.some(
        (given) => given.tick === ticksDone - 1 && refusalsOf(given.command, cook).includes(text),
      ),
    );
  }

  age(seconds: number): void {
    this.#secondsLeft -= seconds;
    this.#secondsUnreviewed += seconds;
    if (this.#secondsLeft <= 0) this.#shown.value = '';
  }

  review(cook: CookRun): void {
    if (!this.#shown.value || this.#secondsUnreviewed < REVIEW_SECONDS) return;
    this.#secondsUnreviewed = 0;
    if (!this.#holds(cook)) this.#shown.value = '';
  }
}
