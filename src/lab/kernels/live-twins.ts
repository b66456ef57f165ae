import { signal } from '@preact/signals';

import { CpuBackend } from '../../fields/cpu/cpu-backend.ts';
import { TWINS, type Twins } from '../../fields/cpu/twins.ts';
import { isReduction, KERNEL_NAMES, type KernelName } from '../../fields/ops.ts';
import { inputsFor } from '../../fields/parity/inputs.ts';
import { parityOp } from '../../fields/parity/parity.ts';
import { messageOf } from '../../game/input-error.ts';

const TRIAL_SEED = 1;
const TRIAL_TARGET = 0;
const TRIAL_SPARE = 1;

function twinOf({ steps, reductions }: Twins, kernel: KernelName): unknown {
  const byName: Partial<Record<string, { reduce: unknown }>> = reductions;
  return byName[kernel]?.reduce ?? (steps as Record<string, unknown>)[kernel];
}

/** A twin that throws would stop the game's clock, so each is first run where it can do no harm. */
function tryOut(twins: Twins, kernel: KernelName): void {
  const backend = new CpuBackend(TRIAL_SPARE + 1);
  const inputs = inputsFor(TRIAL_SEED, 'random');
  backend.twins = twins;
  for (const surface of [TRIAL_TARGET, TRIAL_SPARE]) backend.write(surface, inputs.surface());
  const op = parityOp(kernel, inputs, [TRIAL_TARGET], TRIAL_SPARE);
  try {
    if (isReduction(op)) backend.probe(op.kernel, op.jobs);
    else backend.run(op);
  } catch (error) {
    throw new Error(`the twin of ${kernel} failed its trial run: ${messageOf(error)}`);
  }
}

/** The last table of twins that was good. */
export class LiveTwins {
  readonly table = signal<Twins>(TWINS);

  /** Code cannot be compared as text can, so undoing an edit does not take this back. */
  get altered(): boolean {
    return this.table.peek() !== TWINS;
  }

  /** Gives the kernels whose twins are new, or throws and changes nothing. */
  replace(twins: Twins): KernelName[] {
    const inUse = this.table.value;
    const changed = KERNEL_NAMES.filter((name) => twinOf(twins, name) !== twinOf(inUse, name));
    for (const kernel of changed) tryOut(twins, kernel);
    this.table.value = twins;
    return changed;
  }
}
