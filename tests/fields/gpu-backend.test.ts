import { expect, test, vi } from 'vitest';

import { SHADER_FILES } from '../../src/fields/kernels/shader-files.ts';
import { GRID_SIZE } from '../../src/fields/layout.ts';
import { displayJob } from '../../src/fields/ops.ts';
import { compareOp } from '../../src/fields/parity/compare.ts';
import { inputsFor } from '../../src/fields/parity/inputs.ts';
import { checkParity, PARITY_SURFACES, parityOp } from '../../src/fields/parity/parity.ts';
import { kernelsThatDiffer } from '../../src/fields/parity/quick-check.ts';
import { statisticsJob } from '../../src/fields/summary.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { expectParity } from '../support/parity-report.ts';

const gpu = await realGpu(PARITY_SURFACES);
const pair = { gpu, cpu: mirror(PARITY_SURFACES) };
const edited = (file, from, to) => ({
  ...SHADER_FILES,
  [file]: SHADER_FILES[file].replace(from, to),
});

test('ops in one submit each see their own parameters', async () => {
  const inputs = inputsFor(1, 'random');
  const words = inputs.surface();
  const ops = [
    parityOp('emit', inputs, [0]),
    parityOp('cook', inputs, [0]),
    parityOp('cook', inputs, [0]),
  ];
  for (const backend of [gpu, pair.cpu]) backend.write(0, words);
  const submit = vi.spyOn(gpu.device.queue, 'submit');
  for (const backend of [gpu, pair.cpu]) ops.forEach((op) => backend.run(op));
  gpu.flush();
  expect(submit).toHaveBeenCalledTimes(1);
  submit.mockRestore();
  expectParity(await compareOp(pair, { kernel: 'display', jobs: [displayJob(0)] }, [0]));
});

test('a probe too large for one submit comes back whole and in order', async () => {
  const words = inputsFor(2, 'random').surface();
  for (const backend of [gpu, pair.cpu]) backend.write(0, words);
  const jobs = Array.from({ length: 600 }, (_, index) => ({ surface: 0, field: index % 5 }));
  const fromGpu = gpu.probe('glance', jobs);
  const row = gpu.probe('statistics', [
    statisticsJob(0, 'heat', 1, { left: 0, right: GRID_SIZE, bottom: 3, top: 4 }),
  ]);
  expect(row.value).toBeUndefined();
  gpu.flush();
  expect(await fromGpu.arrived).toEqual(pair.cpu.probe('glance', jobs).value);
  expect((await row.arrived)[0].count).toBeGreaterThan(0);
});

test('layouts are reflected: a struct in another order still gets the right values', async () => {
  const usual = gpu.kernels.get('cook');
  const files = edited(
    'cook.wgsl',
    /struct Job \{[^}]*\}/,
    'struct Job { wetPace: u32, @align(32) browning: u32, ticks: u32, drying: u32, surface: u32 }',
  );
  gpu.kernels.set('cook', await gpu.compile('cook', files));
  expect(gpu.kernels.get('cook').jobs.strideBytes).not.toBe(usual.jobs.strideBytes);
  expectParity(await checkParity(pair, 'cook'));
  gpu.kernels.set('cook', usual);
});

test('an error in an include names that file and line', async () => {
  const file = 'include/fixed.wgsl';
  const line =
    SHADER_FILES[file].split('\n').findIndex((text) => text.includes('return amount >> 9u')) + 1;
  await expect(
    gpu.compile('cook', edited(file, 'return amount >> 9u', 'return crumpet')),
  ).rejects.toThrow(new RegExp(`^shaders/${file}:${line}: .*crumpet`));
});

test('the check at start passes a sound driver, and names a kernel that is out by one', async () => {
  expect(await kernelsThatDiffer(pair)).toEqual([]);
  const sound = gpu.kernels.get('melt');
  const files = edited('melt.wgsl', 'soaked + melted', 'soaked + melted + 1u');
  gpu.kernels.set('melt', await gpu.compile('melt', files));
  const differing = await kernelsThatDiffer(pair).finally(() => gpu.kernels.set('melt', sound));
  expect(differing).toEqual(['melt']);
});
