// The toast step in natural units, which the fixed-point kernel and the float peer both approximate.
import { TICK_SECONDS } from '../../src/sim/clock.ts';
import { AMOUNT_MAX, AMOUNT_ONE } from '../../src/engine/math/fixed.ts';
import { lerp } from '../../src/engine/math/scalar.ts';
import { TOAST } from '../kernels/workload.ts';

const { food, cooking, power } = TOAST;

/** Gained in a tick where the heat is 1. */
export const DRYING_PER_TICK = power * TICK_SECONDS * cooking.dryingRate * food.drying;
export const BROWNING_PER_TICK = power * TICK_SECONDS * cooking.browningRate * food.sugar;
export const WET_PACE = cooking.wetPace;
export const START_DRYNESS = food.startDryness;
export const MOST_BROWNING = AMOUNT_MAX / AMOUNT_ONE;

/** One texel's browning after some ticks, in doubles. */
export function exactBrowning(heat: number, ticks: number): number {
  let dryness: number = START_DRYNESS;
  let browning = 0;
  for (let tick = 0; tick < ticks; tick++) {
    dryness = Math.min(dryness + DRYING_PER_TICK * heat, 1);
    const pace = lerp(WET_PACE, 1, dryness * dryness);
    browning = Math.min(browning + BROWNING_PER_TICK * heat * pace, MOST_BROWNING);
  }
  return browning;
}
