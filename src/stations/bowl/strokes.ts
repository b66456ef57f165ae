import { circle, GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';

/** In grid widths: round the wall, and round the middle. */
const RADII = [0.3, 0.16];

/** Two laps of the whisk, which between them reach all of the bowl. */
export const LAPS: readonly Point[] = RADII.flatMap((radius) =>
  circle(GRID_MIDDLE, radius).filter((_, corner) => corner % 2 === 0),
);
