// What an eye makes of a slice under the knife. Prompts, notes and scripted cooks all go by this.
import { GLANCE_CELLS_ACROSS } from '../../engine/fields/layout.ts';
import { cellMiddle, type Picture } from '../../engine/fields/summary.ts';
import { distanceBetween, type Point } from '../../engine/math/geometry.ts';
import { mean } from '../../engine/math/scalar.ts';

export interface Cell extends Point {
  readonly value: number;
}

/** A cell with less than this share of the order on it looks bare. */
const LOOKS_BARE = 0.4;
/** How far apart two cells can be and still touch, corner to corner, in grid widths. */
const TOUCHING_GRIDS = 1.5 / GLANCE_CELLS_ACROSS;
const CELLS_IN_A_BLOCK = 9;

export function cellsOf(picture: Picture | null | undefined): Cell[] {
  return (picture ?? []).flatMap((value, cell) =>
    value === null ? [] : { ...cellMiddle(cell), value },
  );
}

export function worstOf(cells: readonly Cell[], badness: (cell: Cell) => number): Cell | undefined {
  let [worst, most]: [Cell | undefined, number] = [undefined, 0];
  for (const cell of cells) {
    const bad = badness(cell);
    if (bad > most) [worst, most] = [cell, bad];
  }
  return worst;
}

export const looksBare = ({ value }: Cell, ordered: number): boolean =>
  value < LOOKS_BARE * ordered;

export function shareCovered(cells: readonly Cell[], ordered: number): number {
  return mean(cells.map((cell) => Number(!looksBare(cell, ordered))));
}

/** Where there is any. It is one cell's, since an eye cannot average its way to a finer one. */
export function typicalThickness(cells: readonly Cell[], ordered: number): number | undefined {
  const covered = cells.filter((cell) => !looksBare(cell, ordered)).map(({ value }) => value);
  return covered.toSorted((thinner, thicker) => thinner - thicker)[covered.length >> 1];
}

/** Of the cells that are wanting, one in the upright strip that has most of them. */
export function amidMost(wanting: readonly Cell[]): Cell | undefined {
  return worstOf(
    wanting,
    ({ x }) => wanting.filter((other) => Math.abs(other.x - x) < TOUCHING_GRIDS).length,
  );
}

/** The spot inside the crust that is furthest from any rind, if that is more than some grid widths. */
export function rindlessSpot(
  cells: readonly Cell[],
  rind: readonly Point[],
  grids: number,
): Cell | undefined {
  const isInner = (cell: Cell): boolean =>
    cells.filter((other) => distanceBetween(other, cell) < TOUCHING_GRIDS).length ===
    CELLS_IN_A_BLOCK;
  return worstOf(cells, (cell) => {
    const gap = Math.min(1, ...rind.map((bit) => distanceBetween(bit, cell))) - grids;
    return gap > 0 && isInner(cell) ? gap : 0;
  });
}
