// How well shreds cover what they lie on, cell by cell of a glance. The eye and the judge both go by it.
import { GLANCE_CELLS_ACROSS as ACROSS } from '../../engine/fields/layout.ts';
import { cellMiddle, type Picture } from '../../engine/fields/summary.ts';
import {
  depthInside,
  distanceBetween,
  type Outline,
  type Point,
} from '../../engine/math/geometry.ts';
import { clamp, mean, sum } from '../../engine/math/scalar.ts';

const CELLS = Array.from({ length: ACROSS * ACROSS }, (_, cell) => cell);
/** A shred is about three cells long, so a cell is covered by those that land in or beside it. */
const NEAR = CELLS.map((cell) =>
  CELLS.filter((other) => distanceBetween(cellMiddle(cell), cellMiddle(other)) < 1.5 / ACROSS),
);
/** A sweep turns after about this many grid widths. */
const LEG_GRIDS = { least: 0.2, most: 0.45 };

export function cellAt({ x, y }: Point): number {
  const index = (share: number): number => clamp(Math.floor(share * ACROSS), 0, ACROSS - 1);
  return index(y) * ACROSS + index(x);
}

/** `enough` is in shreds to a square grid width. A cell that has that reads 1. */
export function coverOf(
  shreds: readonly Point[],
  ground: readonly Outline[],
  enough: number,
): Picture {
  const isOn = CELLS.map((cell) =>
    ground.some((outline) => depthInside(outline, cellMiddle(cell)) > 0),
  );
  const counts = CELLS.map(() => 0);
  for (const shred of shreds) counts[cellAt(shred)]!++;
  return NEAR.map((near, cell) => {
    if (!isOn[cell]) return null;
    const area = near.filter((other) => isOn[other]).length / CELLS.length;
    return sum(near.map((other) => counts[other]!)) / (area * enough);
  });
}

/** A heap in one place does not make up for a bare one. */
export function coveredShare(cover: Picture): number {
  return mean(cover.flatMap((cell) => (cell === null ? [] : Math.min(cell, 1))));
}

/** A line that starts at the barest place, and goes on to the barest within reach at each turn. */
export function sweepOver(cover: Picture, legs: number): Point[] {
  const places = cover
    .flatMap((share, cell) => (share === null ? [] : { share, at: cellMiddle(cell) }))
    .toSorted((first, second) => first.share - second.share)
    .map(({ at }) => at);
  const path = places.slice(0, 1);
  for (let leg = 0; leg < legs; leg++) {
    const next = places.find(
      (at) =>
        distanceBetween(at, path.at(-1)!) <= LEG_GRIDS.most &&
        path.every((earlier) => distanceBetween(at, earlier) >= LEG_GRIDS.least),
    );
    if (next) path.push(next);
  }
  return path.length === 1 ? [...path, places.at(-1)!] : path;
}

/** To and fro over the middle of a bare board. */
export const OVER_THE_HEAP: readonly Point[] = [
  { x: 0.35, y: 0.42 },
  { x: 0.65, y: 0.5 },
  { x: 0.35, y: 0.58 },
  { x: 0.6, y: 0.45 },
];
