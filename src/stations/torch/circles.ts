import { cellMiddle, type Picture } from '../../engine/fields/summary.ts';
import { circle, distanceBetween, GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';
import { shadeOf } from '../../sim/glances.ts';

/** In grid widths: just inside the rim, and about the middle. */
export const CIRCLE_RADII = { edge: 0.38, middle: 0.14 };
/** About as far as a flame is seen to reach, in grid widths. */
export const NEAR_GRIDS = 0.14;

/** Once round, ending where it began. */
export function lapOf(radius: number): Point[] {
  const ring = circle(GRID_MIDDLE, radius);
  return [...ring, ring[0]!];
}

export function shadeNear(picture: Picture, points: readonly Point[]): number {
  const isNear = (cell: number): boolean =>
    points.some((point) => distanceBetween(cellMiddle(cell), point) < NEAR_GRIDS);
  return shadeOf(picture.map((shade, cell) => (isNear(cell) ? shade : null)));
}

export function palerHalfOfRim(picture: Picture): readonly Point[] {
  const ring = circle(GRID_MIDDLE, CIRCLE_RADII.edge);
  const halves = ring.map((_, from) => [...ring, ...ring].slice(from, from + ring.length / 2 + 1));
  const shades = halves.map((half) => shadeNear(picture, half));
  return halves[shades.indexOf(Math.min(...shades))] ?? ring;
}
