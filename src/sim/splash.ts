import type { Job } from '../engine/fields/ops.ts';
import { type FieldName, describeField, layerOf } from '../engine/fields/layout.ts';
import { amountOf, FACTOR_ONE, shareOf } from '../engine/math/fixed.ts';
import type { Point } from '../engine/math/geometry.ts';

export interface Splash {
  readonly field: FieldName;
  /** In grid widths. */
  readonly at: Point;
  readonly radius: number;
  readonly amount: number;
  readonly ceiling?: number;
  readonly seed: number;
}

// The limits that the kernel states.
const SMALLEST_RADIUS = 1 / 64;
const MOST_AMOUNT = 2;

export function splashJob(
  surface: number,
  { field, at, radius, amount, ceiling = Infinity, seed }: Splash,
): Job<'splash'> {
  return {
    surface,
    field: layerOf(field),
    // A source's pattern has no mask.
    masked: Number(field !== 'heat'),
    x: shareOf(at.x),
    y: shareOf(at.y),
    steepness: Math.round(FACTOR_ONE / Math.max(radius, SMALLEST_RADIUS)),
    seed,
    amount: amountOf(Math.min(amount, MOST_AMOUNT)),
    ceiling: Math.min(amountOf(ceiling), describeField(field).max),
  };
}
