// Jobs for the reductions, and their integer results in natural units.
import { amountOf, READING_ONE } from '../math/fixed.ts';
import type { Point } from '../math/geometry.ts';
import { hexWord } from '../math/hash.ts';
import type { FieldBackend } from './backend.ts';
import { type FieldName, GLANCE_CELLS_ACROSS, GLANCE_EMPTY, GRID_SIZE, layerOf } from './layout.ts';
import type { Job, Reduced } from './ops.ts';

/** A rectangle of texels. `right` and `top` are just outside it. */
export type Region = Pick<Job<'statistics'>, 'left' | 'bottom' | 'right' | 'top'>;

export const WHOLE_GRID: Region = { left: 0, bottom: 0, right: GRID_SIZE, top: GRID_SIZE };

/** Of the masked texels. All zero where there are none. */
export interface Summary {
  readonly texels: number;
  readonly mean: number;
  readonly stdev: number;
  readonly lowest: number;
  readonly highest: number;
  /** The share at or above the job's threshold. */
  readonly reaching: number;
}

/** A glance row by row from the bottom, with null off the food. */
export type Picture = readonly (number | null)[];

const HALF_WORD = 0x10000;

export function statisticsJob(
  surface: number,
  field: FieldName,
  threshold = 0,
  region = WHOLE_GRID,
): Job<'statistics'> {
  return { surface, field: layerOf(field), threshold: amountOf(threshold), ...region };
}

export function summarise(totals: Reduced<'statistics'>): Summary {
  const { count } = totals;
  if (count === 0) return { texels: 0, mean: 0, stdev: 0, lowest: 0, highest: 0, reaching: 0 };
  const mean = totals.sum / count;
  const meanSquare = (totals.squaresHigh * HALF_WORD + totals.squaresLow) / count;
  return {
    texels: count,
    mean: mean / READING_ONE,
    stdev: Math.sqrt(Math.max(0, meanSquare - mean * mean)) / READING_ONE,
    lowest: totals.lowest / READING_ONE,
    highest: totals.highest / READING_ONE,
    reaching: totals.reaching / count,
  };
}

/** For measures and tools, which can wait. A cook asks through its probe schedule. */
export async function summariesOf(
  backend: FieldBackend,
  jobs: readonly Job<'statistics'>[],
): Promise<Summary[]> {
  const { arrived } = backend.probe('statistics', jobs);
  backend.flush();
  return (await arrived).map(summarise);
}

export function pictureOf({ cells }: Reduced<'glance'>): Picture {
  return cells.map((cell) => (cell === GLANCE_EMPTY ? null : cell / READING_ONE));
}

export function checksumText({ first, second }: Reduced<'checksum'>): string {
  return hexWord(first) + hexWord(second);
}

/** In grid widths. */
export function cellMiddle(cell: number): Point {
  return {
    x: ((cell % GLANCE_CELLS_ACROSS) + 0.5) / GLANCE_CELLS_ACROSS,
    y: (Math.floor(cell / GLANCE_CELLS_ACROSS) + 0.5) / GLANCE_CELLS_ACROSS,
  };
}
