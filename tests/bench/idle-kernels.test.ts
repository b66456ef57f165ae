// A check on one job proves nothing if that job does no work. Here a mirror skips each kernel in turn.
import { expect, test } from 'vitest';

import { compareOnBusyJob } from '../../bench/parity/kernels.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { isReduction, KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { kernelsThatDiffer } from '../../src/engine/fields/parity/quick-check.ts';

const STEPS = KERNEL_NAMES.filter((kernel) => !isReduction({ kernel, jobs: [] }));

function skippingPair() {
  const [gpu, cpu] = [new CpuBackend(2), new CpuBackend(2)];
  gpu.run = () => {};
  return { gpu, cpu };
}

test('the verdict notices any kernel that does nothing', async () => {
  const pair = skippingPair();
  for (const kernel of STEPS)
    expect((await compareOnBusyJob(pair, kernel)).differing, kernel).toBeGreaterThan(0);
});

test("so does the game's check as it opens", async () => {
  expect(await kernelsThatDiffer(skippingPair())).toEqual(STEPS);
});
