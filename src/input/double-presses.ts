// A press that was aimed at what was there a moment ago does nothing to what has replaced it.
import { distanceBetween, type Point } from '../engine/math/geometry.ts';

/** Two presses closer together than this were decided on together. It is most systems' double click. */
export const MOMENT_MS = 500;
/** How far the second press of a pair strays from the first, in CSS pixels. */
const STRAY_PIXELS = { touch: 24, other: 8 } as const;

/** What a press would work: the control, and whatever tells its meanings apart. */
export type Aim = readonly unknown[];

export interface Press {
  /** A kind of pointer, a key or a button of the pad. */
  readonly by: string;
  readonly aim: Aim;
  readonly at?: Point;
  /** Whether it comes of holding the last one down. */
  readonly repeat?: boolean;
}

export function isSameAim(first: Aim, second: Aim): boolean {
  return first.length === second.length && first.every((part, index) => part === second[index]);
}

export class DoublePresses {
  /** When the player last meant something, which holding a key does not count as. */
  pressedMs = 0;
  #last: (Press & { readonly ms: number }) | undefined;

  /** False for the second of a pair, or a held one, whose control is no longer what it was. */
  admits(press: Press, ms: number): boolean {
    const { by, aim, at, repeat } = press;
    const last = this.#last;
    const stray = at && last?.at ? distanceBetween(at, last.at) : 0;
    const isAgain =
      last?.by === by &&
      (repeat || ms - last.ms < MOMENT_MS) &&
      stray <= STRAY_PIXELS[by === 'touch' ? by : 'other'];
    if (isAgain && !isSameAim(aim, last.aim)) return false;
    this.#last = { ...press, ms };
    if (!repeat) this.pressedMs = ms;
    return true;
  }
}
