// The fields and jobs that kernels are timed on.
import { FOODS } from '../../src/content/catalogue.ts';
import { TUNING } from '../../src/stations/toaster/tuning.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { BROWNING, fieldOf, GRID_SIZE, type SurfaceWords } from '../../src/engine/fields/layout.ts';
import { displayJob, type Job, type KernelName, type Op } from '../../src/engine/fields/ops.ts';
import { PARITY_CASES } from '../../src/engine/fields/parity/cases.ts';
import { inputsFor } from '../../src/engine/fields/parity/inputs.ts';
import { statisticsJob } from '../../src/engine/fields/summary.ts';
import { cookJob } from '../../src/sim/items/cook.ts';
import { emitJob, exposeJob, placement } from '../../src/sim/sources/pattern.ts';
import { AMOUNT_MAX, AMOUNT_ONE, FACTOR_ONE } from '../../src/engine/math/fixed.ts';

export const TOAST = {
  food: FOODS['white']!,
  cooking: DEFAULT_TUNING.cooking,
  power: 6,
};

/** Over 2³¹, as half of the game's seeds are. */
const SEED = 0xc0ffee42;
const { pattern } = TUNING.toasters.glass_toaster;
/** Between texels, so that all four taps of a sample count. */
const SEATING = placement({ x: false, y: false }, 0.4, 0.7);
const FILLED_GAP = AMOUNT_ONE / 2;

const DAB = { x: (GRID_SIZE / 2) * FACTOR_ONE, y: (GRID_SIZE / 2) * FACTOR_ONE, reach: 16 };

const STACKING = { seed: SEED, deepest: AMOUNT_MAX, lumpiness: 0 };
const HEAP = { stacking: STACKING, steepness: 0 };
const PUSH = {
  stacking: STACKING,
  start: GRID_SIZE / 2,
  stride: 4,
  middle: GRID_SIZE / 2,
  halfWidth: 31,
};

type JobMaker<Name extends KernelName> = (surface: number, spare: number) => Job<Name>;

function parityJob<Name extends KernelName>(
  kernel: Name,
  surface: number,
  spare: number,
): Job<Name> {
  return PARITY_CASES[kernel](inputsFor(SEED, 'random'), surface, spare) as Job<Name>;
}

/** Where a random job would do more or less than the usual work. */
const TYPICAL_JOBS: { readonly [Name in KernelName]?: JobMaker<Name> } = {
  emit: (surface) => emitJob(surface, pattern, SEED),
  expose: (surface, spare) => exposeJob(surface, spare, pattern, SEATING),
  cook: (surface) => cookJob(surface, TOAST.food, TOAST.cooking, TOAST.power, 1, 1),
  brush: (surface, spare) => ({ ...parityJob('brush', surface, spare), ...DAB }),
  display: (surface) => displayJob(surface),
  pour: (surface, spare) => ({ ...parityJob('pour', surface, spare), ...HEAP }),
  rake: (surface, spare) => ({ ...parityJob('rake', surface, spare), ...PUSH }),
  sear: (surface, spare) => ({
    ...parityJob('sear', surface, spare),
    placement: SEATING,
    flare: 0,
  }),
  touch: (surface, spare) => ({ ...parityJob('touch', surface, spare), placement: SEATING }),
  statistics: (surface) => statisticsJob(surface, 'browning', TOAST.cooking.charFrom),
  glance: (surface) => ({ surface, field: BROWNING }),
};

/** The same work on each surface. A kernel with no typical job takes one from its parity case. */
export function timedOp(
  kernel: KernelName,
  surfaces: readonly number[],
  spare: number,
): Op<KernelName> {
  const jobs = surfaces.map(
    (surface) => TYPICAL_JOBS[kernel]?.(surface, spare) ?? parityJob(kernel, surface, spare),
  );
  return { kernel, jobs } as Op<KernelName>;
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
