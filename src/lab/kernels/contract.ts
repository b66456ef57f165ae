// A shader can compile and still not fit the game. This finds out before a cook depends on it.
import { CpuBackend } from '../../engine/fields/cpu/cpu-backend.ts';
import type { CompiledKernel, Layout } from '../../engine/fields/kernels/compiled-kernel.ts';
import { ShaderError } from '../../engine/fields/kernels/shader-source.ts';
import { SHIPPED_KERNELS } from '../../engine/fields/kernels/shipped.ts';
import { LayoutError, pack } from '../../engine/fields/kernels/struct-codec.ts';
import type { KernelName } from '../../engine/fields/ops.ts';
import { INPUT_MODES, inputsFor } from '../../engine/fields/parity/inputs.ts';
import { parityOp } from '../../engine/fields/parity/parity.ts';
import { perform } from '../../engine/fields/perform.ts';

const TRIAL_SEED = 1;
const TARGET = 0;
const SPARE = 1;

function shapeOf(layout: Layout | undefined): string {
  if (typeof layout === 'string') return 'a number';
  return layout && 'count' in layout ? `a list of ${layout.count}` : 'a struct';
}

/** The game reads what the kernel that it was loaded with gives. */
function checkResults({ name, results, trace }: Required<CompiledKernel>): void {
  const expected = SHIPPED_KERNELS.find((kernel) => kernel.name === name)!.results;
  const origin = trace.results ?? trace.main;
  if (!expected && results)
    throw new ShaderError(origin, `the game reads no "results" from ${name}`);
  if (expected && !results) throw new ShaderError(origin, `${name} needs a "results" binding`);
  for (const member of expected?.members ?? []) {
    const given = results!.members.find((each) => each.name === member.name);
    if (given && shapeOf(given.layout) === shapeOf(member.layout)) continue;
    throw new ShaderError(
      origin,
      `the game reads "${member.name}" from each result, as ${shapeOf(member.layout)}`,
    );
  }
}

/** Tries kernels on a mirror of its own, where a loop that never ends costs no GPU its device. */
export class Contract {
  readonly #mirror = new CpuBackend(SPARE + 1);
  readonly #surface = inputsFor(TRIAL_SEED, 'random').surface();

  /** Throws a ShaderError unless the game can fill the kernel's jobs, run it and read its results. */
  check(kernel: Required<CompiledKernel>): void {
    checkResults(kernel);
    const ops = INPUT_MODES.map((mode) =>
      parityOp(kernel.name as KernelName, inputsFor(TRIAL_SEED, mode), [TARGET], SPARE),
    );
    try {
      for (const { jobs } of ops) pack(kernel.jobs, jobs[0], new Uint32Array(kernel.jobs.words), 0);
    } catch (error) {
      throw error instanceof LayoutError
        ? new ShaderError(kernel.trace.jobs, error.message)
        : error;
    }
    this.#mirror.kernels.set(kernel.name, kernel);
    for (const op of ops) {
      for (const surface of [TARGET, SPARE]) this.#mirror.write(surface, this.#surface);
      perform(this.#mirror, op);
    }
  }
}

/** Throws as `check` does. */
export function checkedShippedKernels(): readonly Required<CompiledKernel>[] {
  // Only a build's own copy of them lacks the trace.
  const kernels = SHIPPED_KERNELS as readonly Required<CompiledKernel>[];
  const contract = new Contract();
  for (const kernel of kernels) contract.check(kernel);
  return kernels;
}
