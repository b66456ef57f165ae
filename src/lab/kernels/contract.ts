// A shader can compile and still not fit the game. This finds out before a cook depends on it.
import { TWINS } from '../../fields/cpu/twins.ts';
import type { Kernel, ListLayout } from '../../fields/gpu/kernel.ts';
import { ShaderError } from '../../fields/gpu/shader-source.ts';
import { LayoutError, WORD_BYTES } from '../../fields/gpu/struct-codec.ts';
import { isReduction, type KernelName } from '../../fields/ops.ts';
import { INPUT_MODES, inputsFor } from '../../fields/parity/inputs.ts';
import { parityOp } from '../../fields/parity/parity.ts';

const TRIAL_SEED = 1;

function blankWords({ strideBytes }: ListLayout): Uint32Array {
  return new Uint32Array(strideBytes / WORD_BYTES);
}

function checkJobs(list: ListLayout, jobs: readonly unknown[]): void {
  try {
    for (const job of jobs) list.codec.pack(job, blankWords(list), 0);
  } catch (error) {
    throw error instanceof LayoutError ? new ShaderError(list.origin, error.message) : error;
  }
}

function shapeOf(member: unknown): string {
  return Array.isArray(member) ? `a list of ${member.length}` : `a ${typeof member}`;
}

function checkResults(list: ListLayout, expected: object): void {
  const given = list.codec.unpack(blankWords(list), 0) as Record<string, unknown>;
  for (const [name, member] of Object.entries(expected)) {
    if (shapeOf(given[name]) === shapeOf(member)) continue;
    throw new ShaderError(
      list.origin,
      `the game reads "${name}" from each result, as ${shapeOf(member)}`,
    );
  }
}

/** Throws a ShaderError unless the game can fill the kernel's jobs and read its results. */
export function checkContract({ name, jobs, results }: Kernel): void {
  const ops = INPUT_MODES.map((mode) => parityOp(name as KernelName, inputsFor(TRIAL_SEED, mode)));
  for (const op of ops) checkJobs(jobs, op.jobs);
  const op = ops[0]!;
  if (isReduction(op)) {
    if (!results) throw new ShaderError(jobs.origin, `${name} needs a "results" binding`);
    checkResults(results, TWINS.reductions[op.kernel].empty());
  } else if (results) {
    throw new ShaderError(results.origin, `the game reads no "results" from ${name}`);
  }
}
