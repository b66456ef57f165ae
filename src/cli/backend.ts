import * as v from 'valibot';

import { BACKEND_KINDS, type FieldBackend } from '../engine/fields/backend.ts';
import { CpuBackend } from '../engine/fields/cpu/cpu-backend.ts';
import { KITCHEN_SURFACES } from '../sim/surfaces.ts';
import { InputError } from '../formats/text/input-error.ts';
import { flag, type Flags } from './options.ts';

/** Runs some work on the backend that --backend names. */
export async function withBackend<Result>(
  flags: Flags,
  work: (backend: FieldBackend) => Promise<Result>,
  capacity = KITCHEN_SURFACES,
): Promise<Result> {
  if (flag(flags, 'backend', v.picklist(BACKEND_KINDS)) !== 'gpu') {
    return work(new CpuBackend(capacity));
  }
  const [{ openDawn }, { checkedGpuBackend, WrongDriver }] = await Promise.all([
    import('./dawn.ts'),
    import('../engine/fields/parity/checked-gpu.ts'),
  ]);
  const { device, adapter } = await openDawn();
  // A device that refuses a call drops that work and goes on, to a wrong result.
  const refusal = new Promise<never>((_, reject) => {
    device.addEventListener('uncapturederror', ({ error }) => reject(new Error(error.message)));
  });
  try {
    return await Promise.race([checkedGpuBackend(device, capacity).then(work), refusal]);
  } catch (error) {
    if (!(error instanceof WrongDriver)) throw error;
    throw new InputError(`${adapter.name} cannot be used: ${error.message}; use --backend cpu`);
  } finally {
    device.destroy();
  }
}
