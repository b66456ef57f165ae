import type { SurfaceWords } from '../../src/engine/fields/layout.ts';
import type { KernelName } from '../../src/engine/fields/ops.ts';
import {
  type BackendPair,
  compareOp,
  type Comparison,
  placeOf,
} from '../../src/engine/fields/parity/compare.ts';
import { inputsFor } from '../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../src/engine/fields/parity/parity.ts';
import {
  QUICK_CHECK_SURFACES,
  quickOp,
  quickSurfaces,
} from '../../src/engine/fields/parity/quick-check.ts';
import { gappySurface } from '../kernels/workload.ts';
import type { Difference } from '../results/checks.ts';
import { fill, firstSurfaces } from '../rig.ts';

/** Prime, so that no two neighbouring tiles start alike. */
const DISTINCT_SURFACES = 7;
/** Drawing one takes longer than comparing it, so every kernel gets the same. */
const pool: SurfaceWords[] = [];
let quickPool: SurfaceWords[] | undefined;

/** Each slice gets a job of its own, drawn from the kernel's whole range. */
export async function compareOnSlices(
  pair: BackendPair,
  name: KernelName,
  slices: number,
  spare: number,
): Promise<Comparison> {
  const targets = firstSurfaces(slices);
  const surfaces = [...targets, spare];
  while (pool.length < Math.min(spare + 1, DISTINCT_SURFACES)) pool.push(gappySurface(pool.length));
  await fill([pair.gpu, pair.cpu], surfaces, pool);
  return compareOp(pair, parityOp(name, inputsFor(slices, 'random'), targets, spare), surfaces);
}

/** The job that the game checks a driver with as it opens, but word by word. */
export async function compareOnBusyJob(pair: BackendPair, name: KernelName): Promise<Comparison> {
  const surfaces = firstSurfaces(QUICK_CHECK_SURFACES);
  await fill([pair.gpu, pair.cpu], surfaces, (quickPool ??= quickSurfaces()));
  return compareOp(pair, quickOp(name), surfaces);
}

/** What a bug report needs of a comparison, if it found anything. */
export function differenceIn({ first, ...tally }: Comparison): Difference | undefined {
  if (!first) return undefined;
  const { field, surface, index, job, gpu, cpu } = first;
  return {
    ...tally,
    job: job ? JSON.stringify(job) : null,
    field,
    surface,
    place: placeOf(first),
    gpu: gpu[index] ?? null,
    mirror: cpu[index]!,
  };
}
