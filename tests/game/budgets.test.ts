// What a cook may cost, in counts. Times are the benchmark's.
import { describe, expect, test, vi } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { isReduction, KERNEL_NAMES, writtenBy } from '../../src/engine/fields/ops.ts';
import { inputsFor } from '../../src/engine/fields/parity/inputs.ts';
import { parityOp } from '../../src/engine/fields/parity/parity.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { Pacer } from '../../src/game/pacing.ts';
import { displayOp } from '../../src/sim/surfaces.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { cookBy, load, planFor, toastFor } from '../support/cooking.ts';
import { monkeyAt } from '../support/monkey.ts';
import { STATION_DAYS } from '../support/stations.ts';

const gpu = await realGpu();

/** The kernel of every job that the backend is given during `work`. */
async function jobsDuring(backend, work) {
  const [run, probe] = [vi.spyOn(backend, 'run'), vi.spyOn(backend, 'probe')];
  await work();
  const ops = [...run.mock.calls.map(([{ kernel, jobs }]) => [kernel, jobs]), ...probe.mock.calls];
  vi.restoreAllMocks();
  return ops.flatMap(([kernel, jobs]) => jobs.map(() => kernel));
}

describe('surfaces at rest', () => {
  // Out of doors a hob's heat map is never at rest, because the wind moves it.
  test.each(DAYS.filter(({ steps, place }) => place === 'kitchen' || steps[0].do === 'grill'))(
    'cost no job on day $number, until something is touched',
    async (day) => {
      const { cook, andThen } = await cookBy(planFor(day), [1]);
      expect(await jobsDuring(cook.backend, () => andThen([3]))).toEqual([]);
    },
  );

  test('are probed while a slice toasts, and no more once it is on the plate', async () => {
    const { cook, andThen } = await cookBy(planFor(1), [load('white')]);
    const toasting = await jobsDuring(cook.backend, () => andThen([toastFor(2), 10]));
    expect(toasting).toEqual(expect.arrayContaining(['cook', 'statistics', 'glance', 'checksum']));
    expect(await jobsDuring(cook.backend, () => andThen([3]))).toEqual([]);
  });

  test.each(KERNEL_NAMES)('are known, because %s writes only where it says', async (kernel) => {
    const [backend, inputs] = [mirror(2), inputsFor(1, 'random')];
    const before = [inputs.surface(), inputs.surface()];
    before.forEach((words, surface) => backend.write(surface, words));
    const op = parityOp(kernel, inputs, [0], 1);
    if (isReduction(op)) backend.probe(op.kernel, op.jobs);
    else backend.run(op);
    const after = await backend.read([0, 1]);
    const changed = [0, 1].filter((at) => after[at].some((word, i) => word !== before[at][i]));
    expect(isReduction(op) ? [] : writtenBy(op)).toEqual(expect.arrayContaining(changed));
  });
});

test.each(Object.entries(STATION_DAYS))(
  'on the GPU, a cook at the %s makes no resource and submits once a frame',
  async (station, [day]) => {
    const makers = Object.getOwnPropertyNames(Object.getPrototypeOf(gpu.device)).filter(
      (name) => name.startsWith('create') && name !== 'createCommandEncoder',
    );
    expect(makers).toEqual(expect.arrayContaining(['createBuffer', 'createComputePipeline']));
    const made = makers.map((name) => vi.spyOn(gpu.device, name));
    const submit = vi.spyOn(gpu.device.queue, 'submit');
    const cook = new CookRun(planFor(day), gpu);
    const monkey = monkeyAt(station, randomStream(1, station));
    const pacer = new Pacer();
    const submits = [];
    while (cook.kitchen.tick < 90) {
      submit.mockClear();
      cook.send(monkey(cook)[0]);
      pacer.frame(cook, 1 / 20);
      gpu.run(displayOp(cook.kitchen, [0]));
      gpu.flush();
      submits.push(submit.mock.calls.length);
      await cook.late?.arrived;
    }
    await cook.progress();
    expect(new Set(submits)).toEqual(new Set([1]));
    expect(makers.filter((_, at) => made[at].mock.calls.length > 0)).toEqual([]);
    vi.restoreAllMocks();
  },
);
