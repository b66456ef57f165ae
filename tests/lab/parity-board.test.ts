// Swapping on a real adapter, with the mirror beside it.
import { expect, test, vi } from 'vitest';

import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { checkParity, PARITY_SURFACES } from '../../src/engine/fields/parity/parity.ts';
import { LiveShaders } from '../../src/lab/kernels/live-shaders.ts';
import { ParityBoard } from '../../src/lab/kernels/parity-board.ts';
import { Scratch } from '../../src/lab/kernels/scratch.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { editedKernel, replaced } from '../support/edited-shaders.ts';

const gpu = await realGpu(PARITY_SURFACES);
const scratch = new Scratch(gpu.device);
const shaders = new LiveShaders(gpu, scratch, () => true);

async function parityOfCook(kernels) {
  const board = new ParityBoard(scratch, () => ({ kernels, altered: ['shaders'] }));
  board.check(['cook']);
  await vi.waitUntil(() => board.results.value.cook.state !== 'checking', { timeout: 60_000 });
  return board.results.value.cook;
}

test.each([
  ['a shader', 'cook.wgsl', 'job.browning', '(job.browning / 2u)'],
  ['an include', 'include/fixed.wgsl', 'return amount >> 9u', 'return amount >> 10u'],
])('a formula edited in %s changes both backends alike', async (_, file, from, to) => {
  await shaders.put(file, replaced(SHADER_FILES[file], from, to));
  const asShipped = mirror(PARITY_SURFACES);
  expect((await checkParity({ gpu, cpu: asShipped }, 'cook')).differing).toBeGreaterThan(0);
  expect(await parityOfCook([...gpu.kernels.values()])).toMatchObject({ state: 'equal' });

  await shaders.put(file, SHADER_FILES[file]);
  expect((await checkParity({ gpu, cpu: asShipped }, 'cook')).differing).toBe(0);
});

test('WebAssembly that does not do what its shader says is shown to differ', async () => {
  const { wasm } = editedKernel('cook', 'job.browning', '0u');
  const miscompiled = { ...editedKernel('cook', 'job.browning', '(job.browning + 0u)'), wasm };
  expect(await parityOfCook([miscompiled])).toMatchObject({
    state: 'differs',
    comparison: { first: { field: 'browning' } },
  });
});
