// Turns a gamepad's raw state, which must be polled, into presses and pushes.
import { PAD_BUTTONS, type PadButton } from '../content/keys.ts';
import type { Point } from '../engine/math/geometry.ts';
import { progress } from '../engine/math/scalar.ts';
import { STILL } from './steering.ts';

/** A stick at rest can read this much. */
const DEAD_ZONE = 0.2;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;

export type PadState = Pick<Gamepad, 'axes' | 'buttons'>;

export interface Press {
  readonly button: PadButton;
  readonly repeat: boolean;
}

/** With y up the screen. The first stick is the left one. */
export function stickOf({ axes }: PadState, stick: 0 | 1): Point {
  const [x = 0, y = 0] = axes.slice(2 * stick);
  const tilt = Math.hypot(x, y);
  const push = progress(tilt, DEAD_ZONE, 1);
  return push === 0 ? STILL : { x: (push * x) / tilt, y: (-push * y) / tilt };
}

export function buttonsDown({ buttons }: PadState): PadButton[] {
  return PAD_BUTTONS.filter((_, index) => buttons[index]?.pressed);
}

/** Makes held buttons repeat as held keys do. */
export class Repeater {
  #dueMs = new Map<PadButton, number>();

  presses(down: readonly PadButton[], nowMs: number): Press[] {
    const presses: Press[] = [];
    const dueMs = new Map<PadButton, number>();
    for (const button of down) {
      const due = this.#dueMs.get(button);
      const repeat = due !== undefined;
      const waiting = repeat && nowMs < due;
      if (!waiting) presses.push({ button, repeat });
      dueMs.set(button, waiting ? due : nowMs + (repeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS));
    }
    this.#dueMs = dueMs;
    return presses;
  }
}
