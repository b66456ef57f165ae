import { describe, expect, it } from 'vitest';

import { copyShader } from '../../bench/kernels/copy-shader.ts';
import { loadKernel } from '../../bench/kernels/loaded-kernel.ts';
import { measureKernel } from '../../bench/kernels/measure.ts';
import { bytesOf, observeTraffic } from '../../bench/kernels/traffic.ts';
import { denseSurface, perform, timedOp } from '../../bench/kernels/workload.ts';
import { allocatedBytes } from '../../bench/node/allocation.ts';
import { fixedPointDrift, peerDrift } from '../../bench/peer/drift.ts';
import { kernelTargets } from '../../bench/sections/kernels.ts';
import { SHADER_FILES } from '../../src/fields/kernels/shader-files.ts';
import { FIELD_NAMES, fieldOf, TEXELS } from '../../src/fields/layout.ts';
import { KERNEL_NAMES } from '../../src/fields/ops.ts';
import { mirror, realGpu } from '../support/backends.ts';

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

it.each(KERNEL_NAMES)("%s's copy kernel writes the fields that it does", async (name) => {
  const traffic = await observeTraffic(name);
  const files = { ...SHADER_FILES, 'copy.wgsl': copyShader(traffic, gpu.kernels.get(name)!) };
  const before = denseSurface(1);
  gpu.write(0, before);
  const copy = await loadKernel(gpu, 'copy', files, [{ surface: 0, spare: 1 }]);
  await copy.over(1)(1);
  const [after] = await gpu.read([0]);
  const changed = FIELD_NAMES.filter(
    (field) => fieldOf(before, field).join() !== fieldOf(after!, field).join(),
  );
  expect(changed).toEqual(traffic.writes);
  expect(bytesOf(traffic)).toBeGreaterThan(0);
});

it('does the work that it times', async () => {
  const cpu = mirror();
  const op = timedOp('cook', [0, 1], 2);
  for (const backend of [gpu, cpu]) [0, 1].forEach((each) => backend.write(each, denseSurface(1)));
  await (await loadKernel(gpu, 'cook', SHADER_FILES, op.jobs)).over(2)(3);
  for (let repeat = 0; repeat < 3; repeat++) perform(cpu, op);
  expect((await gpu.read([1])).join() === (await cpu.read([1])).join()).toBe(true);
});

it('counts differing words when a twin is wrong, and calls that a fault', async () => {
  const cpu = mirror();
  cpu.twins = { ...cpu.twins, steps: { ...cpu.twins.steps, cook: () => {} } };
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
