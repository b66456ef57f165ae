import type { Carrying } from '../game/carrying.ts';
import { dimmedIn } from '../game/controls.ts';
import type { Action } from '../recipe/controls.ts';
import { Carrier } from './carrier.ts';
import { Caution } from './caution.ts';
import { DoublePresses } from './double-presses.ts';
import { Hand } from './hand.ts';
import type { Kitchen } from './kitchen.ts';
import { actionFor, adjustmentFor } from './presses.ts';
import { Steering } from './steering.ts';

/** Keys that work the game and not the kitchen. True when the key was used. */
export type Shortcut = (role: string) => boolean;

/** What all of one player's devices work through. */
export class Player {
  readonly kitchen: Kitchen;
  readonly hand: Hand;
  readonly carrier: Carrier;
  readonly steering: Steering;
  readonly doublePresses = new DoublePresses();
  readonly #caution: Caution;
  readonly #shortcut: Shortcut;

  constructor(kitchen: Kitchen, shortcut: Shortcut, carrying: { value: Carrying | null }) {
    this.kitchen = kitchen;
    this.hand = new Hand(kitchen);
    this.#caution = new Caution(kitchen, this.doublePresses);
    this.carrier = new Carrier(kitchen, this.#caution, carrying);
    this.steering = new Steering(kitchen, this.hand);
    this.#shortcut = shortcut;
  }

  /** True when the key had a use. */
  press(role: string, repeat: boolean): boolean {
    if (this.carrier.press(role, repeat)) return true;
    const controls = this.kitchen.controls();
    const adjustment = adjustmentFor(controls, role);
    const action = adjustment ? undefined : actionFor(controls, role, repeat);
    if (adjustment) this.kitchen.send(adjustment);
    if (action) this.act(action);
    return Boolean(adjustment ?? action) || (!repeat && this.#shortcut(role));
  }

  /** Every device's press on an action ends here. False if nothing was done. */
  act({ id, command, whyNot }: Action): boolean {
    const { kitchen } = this;
    const isDimmed = (): boolean =>
      dimmedIn(kitchen.controls()).some((each) => each.id === id && each.whyNot === whyNot);
    const warningNow = (): string | undefined =>
      kitchen.controls().actions.find((each) => each.id === id)?.warning;
    if (whyNot) kitchen.say(whyNot, isDimmed);
    if (whyNot || !this.#caution.allows(id, warningNow)) return false;
    kitchen.send(command);
    return true;
  }

  tick(): void {
    this.steering.tick();
    this.hand.tick();
    this.carrier.tick();
  }
}
