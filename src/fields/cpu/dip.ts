// Twin of shaders/dip.wgsl.
import { AMOUNT_ONE } from '../../math/fixed.ts';
import { MASK } from '../layout.ts';
import { addWaste, entry, LOAD, setEntry } from './include/blade.ts';
import { type Bindings, store, texelAt } from './include/surface.ts';

export interface DipJob {
  readonly surface: number;
  readonly mass: number;
}

export function dip({ fields }: Bindings, job: DipJob): void {
  addWaste(fields, job.surface, entry(fields, job.surface, LOAD));
  setEntry(fields, job.surface, LOAD, job.mass);
  store(fields, texelAt(job.surface, LOAD, 0), MASK, AMOUNT_ONE);
}
