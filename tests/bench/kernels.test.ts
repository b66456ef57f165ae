import { describe, expect, it } from 'vitest';

import { copyShader, isPerTexel, stripRowsOf } from '../../bench/kernels/copy-shader.ts';
import { loadKernel } from '../../bench/kernels/loaded-kernel.ts';
import { measureKernel } from '../../bench/kernels/measure.ts';
import { bytesOf, observeTraffic } from '../../bench/kernels/traffic.ts';
import { denseSurface, timedOp } from '../../bench/kernels/workload.ts';
import { allocatedBytes } from '../../bench/node/allocation.ts';
import { fixedPointDrift, peerDrift } from '../../bench/peer/drift.ts';
import { kernelTargets } from '../../bench/sections/kernels.ts';
import { compileKernel } from '../../src/engine/fields/compiler/compile.ts';
import { SHADER_FILES } from '../../src/engine/fields/kernels/shader-files.ts';
import { FIELD_NAMES, fieldOf, TEXELS } from '../../src/engine/fields/layout.ts';
import { displayJob, KERNEL_NAMES, type KernelName } from '../../src/engine/fields/ops.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { editedKernel } from '../support/edited-shaders.ts';

const gpu = await realGpu();
const ONCE = { rounds: 1, sampleMs: 0 };

describe('observed traffic', () => {
  it.each([
    ['clear', [], [], FIELD_NAMES],
    ['cook', ['heat', 'dryness', 'browning'], [], ['dryness', 'browning']],
    ['expose', ['mask'], ['heat'], ['heat']],
    ['statistics', ['mask', 'browning'], [], []],
  ] as const)(
    'is what the %s shader loads and stores',
    async (kernel, reads, spareReads, writes) => {
      const { texels, ...fields } = await observeTraffic(kernel);
      expect(fields).toEqual({ reads, spareReads, writes, writesDisplay: false });
      // Filled gaps share one heat, so a few texels are given the value that they had.
      expect(texels / TEXELS).toBeCloseTo(1, 2);
    },
  );

  it('counts the display', async () => {
    expect(bytesOf(await observeTraffic('display'))).toBe(TEXELS * (4 * 4 + 8));
  });
});

const BEFORE = denseSurface(1);
const IN_STRIPS = KERNEL_NAMES.filter((name) => stripRowsOf(gpu.kernels.get(name)!) > 1);

/** All that a kernel's copy leaves on its surface. */
async function afterCopy(name: KernelName, stripRows: number) {
  const shader = copyShader(await observeTraffic(name), gpu.kernels.get(name)!, stripRows);
  const compiled = compileKernel({ ...SHADER_FILES, 'copy.wgsl': shader }, 'copy');
  // Other fields are displayed first, so that no copy is credited with the last one's picture.
  gpu.write(0, denseSurface(3));
  gpu.run({ kernel: 'display', jobs: [displayJob(0)] });
  gpu.write(0, BEFORE);
  gpu.write(1, denseSurface(2));
  const copy = await loadKernel(gpu, compiled, [{ surface: 0, spare: 1 }]);
  await copy.over(1)(1);
  copy.dispose();
  const [fields] = await gpu.read([0]);
  return { workgroups: compiled.workgroups, fields: fields!, display: await gpu.readDisplay(0) };
}

it.each(KERNEL_NAMES)("%s's copy kernel writes the fields that it does", async (name) => {
  const traffic = await observeTraffic(name);
  const { fields } = await afterCopy(name, 1);
  const changed = FIELD_NAMES.filter(
    (field) => fieldOf(BEFORE, field).join() !== fieldOf(fields, field).join(),
  );
  expect(changed).toEqual(traffic.writes);
  expect(bytesOf(traffic)).toBeGreaterThan(0);
});

it.each(IN_STRIPS)(
  "%s's copy in strips is dispatched as it is, and moves the same bytes",
  async (name) => {
    const kernel = gpu.kernels.get(name)!;
    const byTexel = await afterCopy(name, 1);
    const inStrips = await afterCopy(name, stripRowsOf(kernel));
    expect(inStrips.workgroups).toEqual(kernel.workgroups);
    expect(inStrips.workgroups).not.toEqual(byTexel.workgroups);
    expect(inStrips.fields.join() === byTexel.fields.join()).toBe(true);
    expect(inStrips.display.join() === byTexel.display.join()).toBe(true);
  },
);

it('holds the worst per-texel kernel to 3 times its copy, in batches alone', () => {
  const rowOf = (name: KernelName, slices: number, gpuMs: number) => ({
    name,
    slices,
    gpuMs,
    copyMs: 1,
    perTexel: isPerTexel(gpu.kernels.get(name)!),
    words: 1,
    differing: 0,
  });
  const others = [rowOf('cook', 16, 2), rowOf('cook', 1, 9), rowOf('checksum', 16, 9)];
  const worstWith = (gpuMs: number) =>
    kernelTargets([...others, rowOf('melt', 16, gpuMs)], true).find(({ name }) =>
      name.includes('worst per-texel kernel'),
    );
  expect(worstWith(2.9)).toMatchObject({ met: true });
  expect(worstWith(3.1)).toMatchObject({ met: false, note: expect.stringContaining('melt') });
});

it('does the work that it times', async () => {
  const cpu = mirror();
  const op = timedOp('cook', [0, 1], 2);
  for (const backend of [gpu, cpu]) [0, 1].forEach((each) => backend.write(each, denseSurface(1)));
  await (await loadKernel(gpu, gpu.kernels.get('cook')!, op.jobs)).over(2)(3);
  for (let repeat = 0; repeat < 3; repeat++) perform(cpu, op);
  expect((await gpu.read([1])).join() === (await cpu.read([1])).join()).toBe(true);
});

it('counts differing words when the mirror is wrong, and calls that a fault', async () => {
  const cpu = mirror();
  cpu.kernels.set('cook', editedKernel('cook', 'job.browning', '0u'));
  const rows = await measureKernel({ gpu, cpu }, 'cook', [4], ONCE);
  expect(rows[0]!.differing).toBeGreaterThan(0);
  expect(kernelTargets(rows, true)[0]).toMatchObject({ met: false, exact: true });
});

it('has both ways of toasting follow the formula, and neither exactly', async () => {
  for (const { largest } of [await fixedPointDrift(mirror()), await peerDrift(gpu.device)]) {
    expect(largest).toBeGreaterThan(0);
    expect(largest).toBeLessThan(2e-4);
  }
});

it('sees one small object a call, and garbage that has been collected', () => {
  const kept: unknown[] = [null];
  expect(allocatedBytes(() => (call) => (kept[0] = { call }))).toBeGreaterThan(8);
  const length = 5000;
  const litter = (): unknown => (kept[0] = Array<number>(length).fill(0));
  expect(allocatedBytes(() => litter)).toBeGreaterThan(4 * length);
});
