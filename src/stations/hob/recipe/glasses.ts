// The glass is for the usual egg. The prompts and the judge say the same of any other.
import { type Drawn, looksOf } from '../../../sim/variation.ts';

/** From small to large. */
const SIZES = [
  { egg: 'a small egg', glasses: 'three quarters of a glass' },
  { egg: 'a medium egg', glasses: 'one whole glass' },
  { egg: 'a large egg', glasses: 'a glass and a quarter' },
];

/** -1 for small, 0 for the usual and 1 for large. */
export function sizeSeen(food: Drawn): number {
  return looksOf(food)['size'] ?? 0;
}

export function eggSizeOf(food: Drawn): (typeof SIZES)[number] {
  return SIZES[sizeSeen(food) + 1]!;
}

/** The share of a glass that each size adds. */
export const GLASS_PER_SIZE = 0.25;

export const glassesFor = (size: number): number => 1 + size * GLASS_PER_SIZE;
