import { expect, test, vi } from 'vitest';

import { SHADER_FILES } from '../../../src/engine/fields/kernels/shader-files.ts';
import { GRID_SIZE } from '../../../src/engine/fields/layout.ts';
import { displayJob } from '../../../src/engine/fields/ops.ts';
import { compareOp } from '../../../src/engine/fields/parity/compare.ts';
import { inputsFor } from '../../../src/engine/fields/parity/inputs.ts';
import {
  checkParity,
  PARITY_SURFACES,
  parityOp,
} from '../../../src/engine/fields/parity/parity.ts';
import { kernelsThatDiffer } from '../../../src/engine/fields/parity/quick-check.ts';
import { statisticsJob } from '../../../src/engine/fields/summary.ts';
import { mirror, realGpu } from '../../support/backends.ts';
import { editedKernel, lineOf, withKernel } from '../../support/edited-shaders.ts';
import { expectParity } from '../../support/parity-report.ts';

const gpu = await realGpu(PARITY_SURFACES);
const pair = { gpu, cpu: mirror(PARITY_SURFACES) };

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
  const reordered = editedKernel(
    'cook',
    /struct Job \{[^}]*\}/g,
    'struct Job { wetPace: u32, browning: u32, ticks: u32, drying: u32, surface: u32 }',
  );
  expect(reordered.jobs).not.toEqual(gpu.kernels.get('cook').jobs);
  for (const backend of [gpu, pair.cpu])
    expectParity(await withKernel([backend], reordered, () => checkParity(pair, 'cook')));
});

test('an error in an include names that file and line, from the compiler or the driver', async () => {
  const file = 'include/fixed.wgsl';
  const [sound, broken] = ['return amount >> 9u', 'return crumpet'];
  const complaint = new RegExp(`^shaders/${file}:${lineOf(SHADER_FILES[file], sound)}: .*crumpet`);
  expect(() => editedKernel('cook', sound, broken, file)).toThrow(complaint);
  const kernel = gpu.kernels.get('cook');
  await expect(gpu.build({ ...kernel, wgsl: kernel.wgsl.replace(sound, broken) })).rejects.toThrow(
    complaint,
  );
});

test('the check at start passes a sound driver, and names a kernel that is out by one', async () => {
  expect(await kernelsThatDiffer(pair)).toEqual([]);
  const outByOne = editedKernel(
    'melt',
    'soaked + melted',
    'soaked + melted + 1u',
    'include/melting.wgsl',
  );
  expect(await withKernel([gpu], outByOne, () => kernelsThatDiffer(pair))).toEqual(['melt']);
});
