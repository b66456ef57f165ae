// The two circles that empty a half between them, which the prompts and the scripted cook go by.
import { cellMiddle, type Picture } from '../../engine/fields/summary.ts';
import { circle, distanceBetween, GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';
import { shadeOf } from '../../sim/glances.ts';

/** In grid widths. */
export const CIRCLE_RADII = { rim: 0.35, middle: 0.1 };
export type Part = keyof typeof CIRCLE_RADII;
const MIDDLE_REACH = 0.2;
/** With no more juice than this in it, a part looks empty. */
const LOOKS_EMPTY = 0.135;

/** Once round, ending where it began. */
export function lapOf(radius: number): Point[] {
  const ring = circle(GRID_MIDDLE, radius);
  return [...ring, ring[0]!];
}

function juiceIn(part: Part, picture: Picture): number {
  const partAt = (cell: number): Part =>
    distanceBetween(cellMiddle(cell), GRID_MIDDLE) < MIDDLE_REACH ? 'middle' : 'rim';
  return shadeOf(picture.map((juice, cell) => (partAt(cell) === part ? juice : null)));
}

export function wetterPart(picture: Picture): Part {
  return juiceIn('middle', picture) > juiceIn('rim', picture) ? 'middle' : 'rim';
}

export function looksEmpty(picture: Picture): boolean {
  return shadeOf(picture) <= LOOKS_EMPTY;
}
