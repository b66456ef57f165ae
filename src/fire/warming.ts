// dT/dt = watts / capacity + drift − rate · (T − ambient), solved exactly for steady watts.
import { decay } from '../engine/math/decay.ts';
import { meanDecay, meanReciprocal } from './exponential.ts';

/** How a node's temperature answers to heat. */
export interface Warming {
  /** J/K. */
  readonly capacity: number;
  /** Its cooling over its capacity, 1/s. */
  readonly rate: number;
  /** K. */
  readonly ambient: number;
  /** Its rise from causes outside the fire network, K/s. */
  readonly drift: number;
}

/** K/s. */
export function slopeAt(warming: Warming, T: number, watts: number): number {
  return watts / warming.capacity + warming.drift - warming.rate * (T - warming.ambient);
}

/** How many seconds' worth of a steady input is still there after `seconds` of it. */
export function secondsKept(rate: number, seconds: number): number {
  return seconds * meanDecay(rate * seconds);
}

export function temperatureAfter(
  warming: Warming,
  T: number,
  watts: number,
  seconds: number,
): number {
  const { rate, ambient } = warming;
  // One curve, measured from whichever of its ends is nearer, so that rounding cannot overshoot.
  if (rate * seconds < 1) return T + slopeAt(warming, T, watts) * secondsKept(rate, seconds);
  const steady = ambient + slopeAt(warming, ambient, watts) / rate;
  return steady + (T - steady) * decay(rate * seconds);
}

/** How long it takes from `T` to `target` or above. Infinity if it levels off short of that. */
export function secondsToReach(warming: Warming, T: number, watts: number, target: number): number {
  if (T >= target) return 0;
  const lastSlope = slopeAt(warming, target, watts);
  if (lastSlope <= 0) return Infinity;
  const atLastSlope = (target - T) / lastSlope;
  return atLastSlope * meanReciprocal(warming.rate * atLastSlope);
}
