// Loops that end in the trial and not in the cook, on a real adapter and on the mirror.
import { expect, test, vi } from 'vitest';

import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { checkParity, PARITY_SURFACES } from '../../src/engine/fields/parity/parity.ts';
import { watchForEndlessLoops } from '../../src/lab/kernels/endless-loops.ts';
import { LiveShaders } from '../../src/lab/kernels/live-shaders.ts';
import { compileMetered } from '../../src/lab/kernels/metering.ts';
import { Scratch } from '../../src/lab/kernels/scratch.ts';
import { GpuBackend } from '../../src/engine/fields/gpu/gpu-backend.ts';
import { realGpu } from '../support/backends.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';

const { device } = await realGpu(PARITY_SURFACES);
const scratch = new Scratch(device);

/** No trial has this value. The function has no way out but its `return`. */
const TRAP = 12_345;
const TRAPPED = `${replaced(SHADER_FILES['cook.wgsl'], 'let tile = tileOf(job.surface);', 'let tile = tileOf(job.surface + stuck(job.drying).x);')}
fn stuck(drying: u32) -> vec2<u32> {
  // A loop { in a comment.
  loop { if (drying != ${TRAP}u) { return vec2u(); } }
}`;
const TRAP_LINE = lineOf(TRAPPED, 'loop { if');
const springing = {
  kernel: 'cook',
  jobs: [{ surface: 0, ticks: 1, drying: TRAP, browning: 0, wetPace: 0 }],
};

test('every kernel stays within its budget, and equal on both backends, with its loops metered', async () => {
  const kernels = KERNEL_NAMES.map((name) => compileMetered(SHADER_FILES, name));
  await scratch.use(
    { kernels: kernels.map((each) => ({ ...each, wgsl: `${each.wgsl} ` })) },
    async ({ gpu, cpu }) => {
      for (const [at, name] of KERNEL_NAMES.entries()) {
        expect(cpu.kernels.get(name).wasm).toBe(kernels[at].wasm);
        expect((await checkParity({ gpu, cpu }, name)).differing, name).toBe(0);
      }
    },
  );
});

test.each(['gpu', 'cpu'])(
  'on the %s it is stopped, named and taken out, until it is edited',
  async (kind) => {
    const backend = kind === 'gpu' ? await GpuBackend.create(device, 1) : new CpuBackend(1);
    const own = new Scratch(kind === 'gpu' ? device : undefined);
    const shaders = new LiveShaders(backend, own, () => true);
    let recooks = 0;
    watchForEndlessLoops(backend, own.loops, shaders, async () => (recooks += 1));
    await shaders.put('cook.wgsl', TRAPPED);
    expect([shaders.problems.value, shaders.altered]).toEqual([[], true]);

    backend.run(springing);
    await backend.finish();
    await vi.waitUntil(() => recooks > 0, { timeout: 60_000 });
    const problem = {
      file: 'shaders/cook.wgsl',
      line: TRAP_LINE,
      message: expect.stringMatching(/does not end/),
    };
    expect([shaders.problems.value, shaders.altered]).toEqual([[problem], false]);
    expect(shaders.files.value['cook.wgsl']).toBe(TRAPPED);

    await shaders.put('emit.wgsl', SHADER_FILES['emit.wgsl']);
    expect([shaders.problems.value, shaders.altered]).toEqual([[problem], false]);
    await shaders.put('cook.wgsl', SHADER_FILES['cook.wgsl']);
    expect(shaders.problems.value).toEqual([]);
    backend.dispose();
  },
);

test('a job on a spare GPU that meets one fails, where it would give a wrong result', async () => {
  const kernels = [compileMetered({ ...SHADER_FILES, 'cook.wgsl': TRAPPED }, 'cook')];
  const job = scratch.use({ kernels }, ({ gpu }) => (gpu.run(springing), gpu.finish()));
  await expect(job).rejects.toThrow(`shaders/cook.wgsl:${TRAP_LINE}: this loop does not end`);
});
