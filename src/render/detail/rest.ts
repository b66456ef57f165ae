// When a picture need not be drawn again. It knows no clock and no renderer.
import { TICK_SECONDS } from '../../sim/clock.ts';
import type { Frame } from '../stage-types.ts';

/** How long the picture can go on moving after its cause: an eased move, or a plate being shown. */
export const SETTLING_SECONDS: Readonly<Record<Frame['shot'], number>> = {
  station: 3,
  verdict: 20,
};

export class Rest {
  private asked = '';
  private tick = 0;
  private quietSeconds = 0;

  /** Something has changed that a frame does not show. */
  stir(): void {
    this.quietSeconds = 0;
  }

  /** Whether this frame would look as the last did. The caller stirs for a kitchen that moves. */
  covers({ kitchen: _kitchen, tick, seconds, ...view }: Frame, isCooking: boolean): boolean {
    const asked = JSON.stringify([view, isCooking]);
    if (asked !== this.asked) this.stir();
    const isSettled = this.quietSeconds >= SETTLING_SECONDS[view.shot];
    // Some moves go by the kitchen's clock and some by the real one, so the slower counts.
    const cooked = Math.max(tick - this.tick, 0) * TICK_SECONDS;
    this.quietSeconds += isCooking ? Math.min(seconds, cooked) : seconds;
    this.asked = asked;
    this.tick = tick;
    return isSettled;
  }
}
