// A command gives a point of a pan, a grate or a dish in whole steps.
import type { Point } from '../engine/math/geometry.ts';
import { clamp } from '../engine/math/scalar.ts';

/** The steps across a grid. */
export const PLACE_STEPS = 64;

export function placeOf({ x, y }: Point): Point {
  const steps = (grids: number): number => Math.round(clamp(grids, 0, 1) * PLACE_STEPS);
  return { x: steps(x), y: steps(y) };
}

export function pointOf({ x, y }: Point): Point {
  return { x: x / PLACE_STEPS, y: y / PLACE_STEPS };
}
