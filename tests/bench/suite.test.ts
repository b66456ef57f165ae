// Runs that go wrong, on a real adapter.
import { expect, it, onTestFinished, vi } from 'vitest';

import { TIMESTAMPS } from '../../bench/kernels/timestamps.ts';
import { resultOf } from '../../bench/report/report.ts';
import { bugReport } from '../../bench/results/bug-report.ts';
import { selectionOf } from '../../bench/selection.ts';
import { runSuite } from '../../bench/suite.ts';
import { openDawn } from '../../src/cli/dawn.ts';
import { replaced } from '../support/edited-shaders.ts';

const TWO_KERNELS = { kernels: 'clear,melt', slices: '1', quick: true };

async function run(choices, { features = [], prepare = () => {}, host = () => ({}) } = {}) {
  const gpu = await openDawn(features);
  onTestFinished(() => gpu.device.destroy());
  prepare(gpu.device);
  const quiet = { name: 'a host', browser: 'a browser', progress() {} };
  return resultOf(await runSuite(gpu, selectionOf(choices), { ...quiet, ...host(gpu.device) }));
}

/** The driver is given other text than the mirror was compiled from. */
const editing = (kernel, from, to) => (device) => {
  const create = device.createShaderModule.bind(device);
  device.createShaderModule = ({ label, code }) =>
    create({ label, code: label === kernel ? replaced(code, from, to) : code });
};

it('reports the kernel, the job and the first texel of one wrong bit', async () => {
  const wrong = 'food.browning ^ u32(all(texel % GRID_SIZE == vec2u(70u, 40u))));';
  const prepare = editing('cook', 'BROWNING, food.browning);', `BROWNING, ${wrong}`);
  const result = await run({ only: 'parity', kernels: 'melt,cook' }, { prepare });
  const [inCase, inCook] = result.differences;
  expect(result.parity.kernels.map(({ differing }) => differing > 0)).toEqual([false, true]);
  expect(result.parity.cook.gpuHash).not.toBe(result.parity.cook.mirrorHash);
  expect(inCook.tick).toBeGreaterThan(0);
  for (const { gpu, mirror, job, surface, ...found } of [inCase, inCook]) {
    expect(found).toMatchObject({ kernel: 'cook', field: 'browning', place: 'texel (70, 40)' });
    expect(gpu ^ mirror).toBe(1);
    expect(JSON.parse(job)).toMatchObject({ surface, drying: expect.any(Number) });
  }
  const parts = [
    result.adapter,
    `commit ${result.commit ?? 'unknown'}`,
    'Kernel:  cook',
    inCase.job,
    'texel (70, 40)',
  ];
  for (const part of parts) expect(bugReport(result)).toContain(part);
});

it("times by the GPU's clock where there is one, and otherwise by the queue's", async () => {
  let isOffered;
  const prepare = (device) => (isOffered = device.features.has(TIMESTAMPS));
  const clocks = ({ kernels }) => kernels.map(({ clock }) => clock);
  const result = await run(TWO_KERNELS, { features: [TIMESTAMPS], prepare });
  expect(clocks(result)).toEqual(Array(2).fill(isOffered ? 'timestamps' : 'absent'));
  expect(bugReport(result)).toBeUndefined();
  expect(clocks(await run(TWO_KERNELS))).toEqual(['absent', 'absent']);
});

it.each([
  ['stopped', (_, stopper) => stopper.abort()],
  ['lost', (device) => device.destroy()],
  ['failed', (device) => device.createBuffer({ size: 4, usage: 0 })],
])('keeps only what was finished when a run is %s', async (kind, interrupt) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const stopper = new AbortController();
  const host = (device) => ({
    stop: stopper.signal,
    progress: (label) => label.endsWith('melt') && interrupt(device, stopper),
  });
  const { ending, kernels } = await run(TWO_KERNELS, { host });
  expect(ending.kind).toBe(kind);
  expect(kernels.map(({ name }) => name)).toEqual(['clear']);
});
