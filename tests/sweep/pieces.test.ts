import { afterEach, expect, test, vi } from 'vitest';

import { DEFAULT_SWEEP, parseAxis, runSweep, sweepCsv } from '../../src/sweep/index.ts';
import { MOST_SLICE_TICKS, PASS_SLICE_TICKS } from '../../src/sweep/pieces.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { mirror, realGpu } from '../support/backends.ts';

const CAPACITY = 130;
const gpu = await realGpu(CAPACITY);
afterEach(() => vi.restoreAllMocks());

const specOf = (x, y, more) => ({ ...DEFAULT_SWEEP, x: parseAxis(x), y: parseAxis(y), ...more });
const LONG = specOf('power=3,9', 'seconds=40,61');
/** With no cooking at all, readying these is more than a piece. */
const WIDE = specOf('power=1:9:64', 'seconds=0,0');
const THAWING = specOf('power=8,10', 'seconds=1,2', { bread: 'frozen' });

const workOf = (jobs) => sum(jobs.map(({ ticks = 0 }) => PASS_SLICE_TICKS + ticks));

/** `after` is given a call's result and then its arguments. */
function watch(object, name, after) {
  const real = object[name];
  vi.spyOn(object, name).mockImplementation(function (...given) {
    const result = real.apply(this, given);
    after(result, ...given);
    return result;
  });
}

/** The work in each submit that reaches the device, and the most that was ever not known to be done. */
function countSubmits() {
  const counts = { submits: [], deepest: 0 };
  let [gathered, finished] = [0, 0];
  const noteWait = (wait) => {
    const sent = sum(counts.submits);
    void wait.then(() => (finished = Math.max(finished, sent)));
  };
  watch(gpu.queue, 'add', (_, kernel, jobs) => (gathered += workOf(jobs)));
  watch(GPUCommandEncoder.prototype, 'copyTextureToBuffer', () => (gathered += PASS_SLICE_TICKS));
  watch(GPUQueue.prototype, 'submit', () => {
    counts.submits.push(gathered);
    gathered = 0;
    counts.deepest = Math.max(counts.deepest, sum(counts.submits) - finished);
  });
  watch(GPUQueue.prototype, 'onSubmittedWorkDone', noteWait);
  watch(GPUBuffer.prototype, 'mapAsync', noteWait);
  return counts;
}

test.each([
  ['long cells', LONG, {}],
  ['long cells in one run each', specOf('power=3', 'seconds=120'), { ticksPerOp: 1e6 }],
  ['many cells', WIDE, {}],
  ['thawing cells', THAWING, {}],
])(
  '%s reach the GPU a piece at a time, and come out as on the mirror',
  async (_, spec, options) => {
    const counts = countSubmits();
    const sweep = await runSweep(spec, gpu, options);
    expect(sum(counts.submits)).toBeGreaterThan(MOST_SLICE_TICKS.gpu);
    expect(Math.max(...counts.submits)).toBeLessThanOrEqual(MOST_SLICE_TICKS.gpu);
    expect(counts.deepest).toBeLessThanOrEqual(MOST_SLICE_TICKS.gpu);
    expect(sweepCsv(sweep)).toBe(sweepCsv(await runSweep(spec, mirror())));
  },
);

test.each([
  ['one batch', THAWING, CAPACITY],
  ['several batches', specOf('power=1:9:6', 'seconds=0,3'), 6],
])('on the mirror, %s report after each piece, rising to the whole', async (_, spec, capacity) => {
  const backend = mirror(capacity);
  const [shares, pieces] = [[], [0]];
  watch(backend, 'run', (nothing, { jobs }) => pieces.push(pieces.pop() + workOf(jobs)));
  const onProgress = (share) => {
    shares.push(share);
    pieces.push(0);
  };
  await runSweep(spec, backend, { onProgress });
  expect(Math.max(...pieces)).toBeLessThanOrEqual(MOST_SLICE_TICKS.cpu);
  expect(new Set(shares).size).toBeGreaterThan(5);
  expect(shares).toEqual(shares.toSorted((first, second) => first - second));
  expect(shares.indexOf(1)).toBe(shares.length - 1);
});

test('a sweep that is given up sends nothing more, and the backend serves the next', async () => {
  const { submits } = countSubmits();
  const onProgress = () => Promise.reject(new Error('stopped'));
  await expect(runSweep(LONG, gpu, { onProgress })).rejects.toThrow('stopped');
  await gpu.finish();
  expect(submits).toHaveLength(1);
  const short = specOf('power=5', 'seconds=1');
  expect(sweepCsv(await runSweep(short, gpu))).toBe(sweepCsv(await runSweep(short, mirror())));
});
