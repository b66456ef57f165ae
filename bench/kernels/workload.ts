// The fields and jobs that kernels are timed on.
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import type { FieldBackend } from '../../src/fields/backend.ts';
import { fieldOf, type SurfaceWords } from '../../src/fields/layout.ts';
import { isReduction, type Job, type KernelName, type Op } from '../../src/fields/ops.ts';
import { PARITY_CASES } from '../../src/fields/parity/cases.ts';
import { inputsFor } from '../../src/fields/parity/inputs.ts';
import { statisticsJob } from '../../src/fields/summary.ts';
import { cookJob } from '../../src/kitchen/cooking.ts';
import { emitJob, exposeJob, placement } from '../../src/kitchen/heat-map.ts';
import { AMOUNT_ONE } from '../../src/math/fixed.ts';

export const TOAST = {
  food: DEFAULT_TUNING.breads.white,
  cooking: DEFAULT_TUNING.cooking,
  power: 6,
};

/** Over 2³¹, as half of the game's seeds are. */
const SEED = 0xc0ffee42;
const { pattern } = DEFAULT_TUNING.toasters.glass_toaster;
/** Between texels, so that all four taps of a sample count. */
const SEATING = placement({ x: false, y: false }, 0.4, 0.7);
const FILLED_GAP = AMOUNT_ONE / 2;

/** Where a random job would do more or less than a tick's work on a whole slice. */
const TYPICAL_JOBS: { readonly [Name in KernelName]?: (spare: number) => Job<Name> } = {
  emit: () => emitJob(0, pattern, SEED),
  expose: (spare) => exposeJob(0, spare, pattern, SEATING),
  cook: () => cookJob(0, TOAST.food, TOAST.cooking, TOAST.power),
  statistics: () => statisticsJob(0, 'browning', TOAST.cooking.charFrom),
  glance: () => ({ surface: 0, field: statisticsJob(0, 'browning').field }),
};

/** The same job on each surface. A kernel with no typical job takes one from its parity case. */
export function timedOp(
  kernel: KernelName,
  surfaces: readonly number[],
  spare: number,
): Op<KernelName> {
  const job =
    TYPICAL_JOBS[kernel]?.(spare) ?? PARITY_CASES[kernel](inputsFor(SEED, 'random'), 0, spare);
  return { kernel, jobs: surfaces.map((surface) => ({ ...job, surface })) } as Op<KernelName>;
}

/** Random, with gaps in the mask and the heat. */
export function gappySurface(seed: number): SurfaceWords {
  return inputsFor(seed, 'random').surface();
}

/** Random, but all food and all heated, so that no texel lets a kernel leave early. */
export function denseSurface(seed: number): SurfaceWords {
  const words = gappySurface(seed);
  for (const field of [fieldOf(words, 'mask'), fieldOf(words, 'heat')]) {
    field.set(field.map((amount) => (amount < FILLED_GAP ? amount + FILLED_GAP : amount)));
  }
  return words;
}

/** Runs a step, or asks for a reduction's results. */
export function perform(backend: FieldBackend, op: Op<KernelName>): unknown {
  return isReduction(op) ? backend.probe(op.kernel, op.jobs).value : backend.run(op);
}
