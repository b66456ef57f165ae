import { afterAll, afterEach, expect } from 'vitest';

import { openDawn } from '../../src/cli/dawn.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { GpuBackend } from '../../src/engine/fields/gpu/gpu-backend.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';

/** `npm run test:all` does all that `npm test` samples. */
export const EVERYTHING = import.meta.env.MODE === 'everything';
/** `npm run test:quick` samples some of what `npm test` does in full. */
export const QUICK = import.meta.env.MODE === 'quick';

export function mirror(capacity = KITCHEN_SURFACES) {
  return new CpuBackend(capacity);
}

/**
 * While it waits for the GPU, Dawn polls through `setImmediate` with no pause, which takes a core
 * from the software adapter that it is waiting for.
 */
function slowDawnsPolling() {
  globalThis.setImmediate = (poll, ...values) => setTimeout(() => poll(...values), 1);
}

/** A real adapter for one test file. With none it throws, so that no GPU test can skip. */
export async function realGpu(capacity = KITCHEN_SURFACES) {
  slowDawnsPolling();
  const { device } = await openDawn();
  const errors: string[] = [];
  device.addEventListener('uncapturederror', (event) => errors.push(event.error.message));
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => device.destroy());
  return GpuBackend.create(device, capacity);
}
