// (1 − e^−x) / x and ln(1 + x) / x, by arithmetic that gives the same bits in every engine.
// Both are 1 at x = 0, so a node that does not cool needs no formulas of its own.
import { decay } from '../engine/math/decay.ts';

/** Small enough that SERIES_TERMS terms of either series reach a double's last bit. */
const SERIES_REACH = 1 / 16;
const SERIES_TERMS = 9;

/** The mean of e^−u for u from 0 to x. */
export function meanDecay(x: number): number {
  if (x > SERIES_REACH) return (1 - decay(x)) / x;
  let series = 1;
  for (let term = SERIES_TERMS; term > 1; term--) series = 1 - (x / term) * series;
  return series;
}

/** The mean of 1 / (1 + u) for u from 0 to x. */
export function meanReciprocal(x: number): number {
  if (x > SERIES_REACH) {
    // A square root halves the logarithm.
    const divisor = 1 + Math.sqrt(1 + x);
    return (2 * meanReciprocal(x / divisor)) / divisor;
  }
  // ln(1 + x) = 2 artanh(z), whose series has only odd powers.
  const z = x / (2 + x);
  let series = 0;
  for (let term = SERIES_TERMS; term > 0; term--) series = 1 / (2 * term - 1) + z * z * series;
  return (2 * series) / (2 + x);
}
