import { distanceBetween, GRID_MIDDLE, type Point } from '../engine/math/geometry.ts';
import { clamp } from '../engine/math/scalar.ts';

export function withinGrid({ x, y }: Point): Point {
  return { x: clamp(x, 0, 1), y: clamp(y, 0, 1) };
}

/** A pan, a grate or a dish is the circle that fills its grid. */
export function isOverVessel(at: Point): boolean {
  return distanceBetween(at, GRID_MIDDLE) <= 0.5;
}
