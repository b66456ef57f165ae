// Twin of shaders/settle.wgsl.
import { GRID_SIZE, MASK, SPREAD } from '../layout.ts';
import { type Bindings, load, store, texelAt } from './include/surface.ts';

export interface SettleJob {
  readonly surface: number;
  readonly source: number;
  readonly onFood: number;
}

export function settle({ fields }: Bindings, job: SettleJob): void {
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      const levelled = texelAt(job.source, x, y);
      const mine = Math.min(load(fields, levelled, MASK), 1) === job.onFood;
      store(fields, texelAt(job.surface, x, y), SPREAD, mine ? load(fields, levelled, SPREAD) : 0);
    }
  }
}
