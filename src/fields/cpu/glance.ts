// Twin of shaders/glance.wgsl.
import { toReading } from '../../math/fixed.ts';
import { GLANCE_CELLS_ACROSS, GLANCE_EMPTY, GRID_SIZE, MASK } from '../layout.ts';
import { type Bindings, load, texelAt } from './include/surface.ts';

export interface GlanceJob {
  readonly surface: number;
  readonly field: number;
}

export interface Glance {
  readonly cells: number[];
}

const CELL_TEXELS = GRID_SIZE / GLANCE_CELLS_ACROSS;

export function noGlance(): Glance {
  return { cells: Array<number>(GLANCE_CELLS_ACROSS * GLANCE_CELLS_ACROSS).fill(GLANCE_EMPTY) };
}

function cellMean(fields: Uint32Array, job: GlanceJob, cell: number): number {
  const left = (cell % GLANCE_CELLS_ACROSS) * CELL_TEXELS;
  const bottom = Math.floor(cell / GLANCE_CELLS_ACROSS) * CELL_TEXELS;
  let count = 0;
  let sum = 0;
  for (let y = bottom; y < bottom + CELL_TEXELS; y++) {
    for (let x = left; x < left + CELL_TEXELS; x++) {
      const texel = texelAt(job.surface, x, y);
      if (load(fields, texel, MASK) > 0) {
        count++;
        sum += toReading(load(fields, texel, job.field));
      }
    }
  }
  if (2 * count < CELL_TEXELS * CELL_TEXELS) {
    return GLANCE_EMPTY;
  }
  return Math.floor(sum / count);
}

export function glance({ fields }: Bindings, job: GlanceJob, result: Glance): void {
  for (let cell = 0; cell < GLANCE_CELLS_ACROSS * GLANCE_CELLS_ACROSS; cell++) {
    result.cells[cell] = cellMean(fields, job, cell);
  }
}
