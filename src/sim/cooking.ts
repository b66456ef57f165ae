// The end of the one cooking chain, which every station shares: heat map → dry → brown.
import type { Job } from '../engine/fields/ops.ts';
import { OUTLINE_POINTS_ACROSS } from '../engine/fields/layout.ts';
import { AMOUNT_ONE, amountOf, factorOf, shareOf } from '../engine/math/fixed.ts';
import { depthInside, type Outline } from '../engine/math/geometry.ts';
import { clamp } from '../engine/math/scalar.ts';
import { TICK_SECONDS } from './clock.ts';

export interface Food {
  readonly startDryness: number;
  /** How fast it dries, against white bread. */
  readonly drying: number;
  /** How fast it browns once dry, against white bread. */
  readonly sugar: number;
}

export interface Cooking {
  /** Dryness gained in a second for each unit of output, where the heat map is 1. */
  readonly dryingRate: number;
  /** Browning gained in the same way by a dry texel. */
  readonly browningRate: number;
  /** The share of that rate at which a wet texel browns. */
  readonly wetPace: number;
  /** The browning at which char begins. */
  readonly charFrom: number;
}

/** Jobs that make each surface a fresh piece of this food, cut to outlines in grid coordinates. */
export function shapeJobs(
  surfaces: readonly number[],
  food: Pick<Food, 'startDryness'>,
  ...outlines: Outline[]
): Job<'shape'>[] {
  const cells = OUTLINE_POINTS_ACROSS - 1;
  const depths: number[] = [];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const point = { x: column / cells, y: row / cells };
      const depth = Math.max(...outlines.map((outline) => depthInside(outline, point)));
      depths.push(factorOf(1 + clamp(depth, -1, 1)));
    }
  }
  const dryness = Math.min(amountOf(food.startDryness), AMOUNT_ONE);
  return surfaces.map((surface) => ({ surface, dryness, depths }));
}

/** Cooks a surface for some ticks under a steady output of 0..10. */
export function cookJob(
  surface: number,
  food: Food,
  cooking: Cooking,
  output: number,
  ticks = 1,
): Job<'cook'> {
  const dose = output * TICK_SECONDS;
  return {
    surface,
    ticks,
    drying: amountOf(dose * cooking.dryingRate * food.drying),
    browning: amountOf(dose * cooking.browningRate * food.sugar),
    wetPace: shareOf(cooking.wetPace),
  };
}
