// Looks for races in a kernel by interpreting the made-up jobs of its parity case.
import {
  Dispatch,
  type MirrorImage,
  type Work,
} from '../../engine/fields/compiler/interpret/dispatch.ts';
import type { Program } from '../../engine/fields/compiler/interpret/program.ts';
import { type Conflict, RaceWatcher } from '../../engine/fields/compiler/interpret/races.ts';
import { CpuBackend } from '../../engine/fields/cpu/cpu-backend.ts';
import type { KernelName } from '../../engine/fields/ops.ts';
import { type Inputs, inputsFor } from '../../engine/fields/parity/inputs.ts';
import { parityOp } from '../../engine/fields/parity/parity.ts';
import { clamp } from '../../engine/math/scalar.ts';

const SPARE = 1;
/** The first trial has two jobs, which must keep apart too. */
const TARGETS = [0, 2];
const MOST_TRIALS = 12;
/** A range no wider than this is of a count or a flag. */
const WIDEST_COUNT = 16;

/** The game mostly asks for one tick or one step, which a kernel may have a branch for. */
function withCountsOfOne(seed: number): Inputs {
  const inputs = inputsFor(seed, 'random');
  const within = (low: number, high: number): number =>
    high - low <= WIDEST_COUNT ? clamp(1, low, high) : inputs.within(low, high);
  return { ...inputs, within };
}

/** Each is tried at least once. */
const DRAWS: readonly ((seed: number) => Inputs)[] = [
  withCountsOfOne,
  (seed) => inputsFor(seed, 'random'),
  (seed) => inputsFor(seed, 'extreme'),
];

let image: MirrorImage | undefined;

function randomImage(): MirrorImage {
  const mirror = new CpuBackend(TARGETS.length + 1);
  const words = inputsFor(1, 'random').surface();
  for (const surface of [...TARGETS, SPARE]) mirror.write(surface, words);
  return mirror;
}

/** Trials go on until one finds something, or every load and store has been run. */
export function* conflictsIn(program: Program, kernel: KernelName): Work<Conflict[]> {
  const untried = new Set(
    program.instructions.filter(({ kind }) => ['load', 'store', 'atomic'].includes(kind)),
  );
  for (let trial = 0; trial < (untried.size > 0 ? MOST_TRIALS : DRAWS.length); trial++) {
    const inputs = DRAWS[trial % DRAWS.length]!(trial + 1);
    const { jobs } = parityOp(kernel, inputs, trial === 0 ? TARGETS : TARGETS.slice(0, 1), SPARE);
    const dispatch = new Dispatch(program, jobs, (image ??= randomImage()));
    const [memory, watcher] = [dispatch.newMemory(), new RaceWatcher(program)];
    for (const job of jobs.keys()) yield* dispatch.runJob(job, memory, watcher);
    if (watcher.conflicts.length > 0) return watcher.conflicts;
    for (const instruction of watcher.tried) untried.delete(instruction);
  }
  return [];
}
