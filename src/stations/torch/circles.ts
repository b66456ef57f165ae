import { circle, GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';

/** In grid widths: just inside the rim, and about the middle. */
export const CIRCLE_RADII = { edge: 0.38, middle: 0.14 };

/** Once round, ending where it began. */
export function lapOf(radius: number): Point[] {
  const ring = circle(GRID_MIDDLE, radius);
  return [...ring, ring[0]!];
}
