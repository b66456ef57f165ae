import type { Carrying } from '../game/carrying.ts';
import { Carrier } from './carrier.ts';
import { Hand } from './hand.ts';
import type { Kitchen } from './kitchen.ts';
import { commandFor } from './presses.ts';
import { Steering } from './steering.ts';

/** Keys that work the game and not the kitchen. True when the key was used. */
export type Shortcut = (role: string) => boolean;

/** What all of one player's devices work through. */
export class Player {
  readonly kitchen: Kitchen;
  readonly hand: Hand;
  readonly carrier: Carrier;
  readonly steering: Steering;
  readonly #shortcut: Shortcut;

  constructor(kitchen: Kitchen, shortcut: Shortcut, carrying: { value: Carrying | null }) {
    this.kitchen = kitchen;
    this.hand = new Hand(kitchen);
    this.carrier = new Carrier(kitchen, carrying);
    this.steering = new Steering(kitchen, this.hand);
    this.#shortcut = shortcut;
  }

  /** True when the key had a use. */
  press(role: string, repeat: boolean): boolean {
    if (this.carrier.press(role, repeat)) return true;
    const command = commandFor(this.kitchen.controls(), role, repeat);
    if (command) this.kitchen.send(command);
    return command !== undefined || (!repeat && this.#shortcut(role));
  }

  tick(): void {
    this.steering.tick();
    this.hand.tick();
    this.carrier.tick();
  }
}
