// What the page's first screen says. The speed is budgeted by time, and the checks are never cut short.
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { perform } from '../../src/engine/fields/perform.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { MS_PER_SECOND } from '../cooking.ts';
import { denseSurface, timedOp } from '../kernels/workload.ts';
import { checkAll, type Checked, checkTargets } from '../parity/checking.ts';
import { compareOnBusyJob } from '../parity/kernels.ts';
import { checkWholeCook } from '../parity/whole-cook.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import type { Rung, Verdict } from '../results/checks.ts';
import { fill, firstSurfaces, kernelsNamed, openMirror, withRig } from '../rig.ts';
import type { Bench, Findings, Section, Table } from '../section.ts';
import { type Contender, race } from '../timing.ts';
import { climb, MOST_SLICES } from '../verdict/ladder.ts';

const SPEED_BUDGET_MS = 3000;
/** On top of that. Firefox would otherwise spend it all waiting, and be judged on one slice. */
const BUDGETED_WAITS = 60;
/** Of the progress bar. */
const SPEED_SHARE = 0.3;
const ROUNDS = 3;
const SAMPLE_MS = 12;
/** Fewer than the other sections take, since Firefox's wait is 100 ms. */
const WAITS_PER_SAMPLE = 3;
const FEWER_SLICES = 16;

const UNCHECKED: Checked = { checks: { asked: KERNEL_NAMES.length, kernels: [] }, differences: [] };

/** As the game does it: each tick packs its jobs, and is a submit of its own. */
function ticking(backend: FieldBackend, slices: number): Contender {
  const op = timedOp('cook', firstSurfaces(slices), slices);
  return (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      perform(backend, op);
      backend.flush();
    }
    return backend.finish();
  };
}

/** The mirror comes first among the backends, and may be alone. */
function timeRungs(bench: Bench, backends: readonly FieldBackend[], most: number): Promise<Rung[]> {
  const { settings, waitMs, now, progress } = bench;
  const samplesMs = [SAMPLE_MS, Math.max(SAMPLE_MS, WAITS_PER_SAMPLE * waitMs)];
  const pool = [denseSurface(1)];
  let filled = 0;
  async function measure(slices: number, share: number): Promise<Rung> {
    await progress(`timing ${count(slices)} at once`, SPEED_SHARE * share);
    await fill(backends, firstSurfaces(slices).slice(filled), pool);
    filled = Math.max(filled, slices);
    const contenders = backends.map((backend) => ticking(backend, slices));
    const [mirror, gpu] = await race(contenders, { ...settings, rounds: ROUNDS, samplesMs });
    return { slices, mirror: mirror!, gpu };
  }
  return climb({ measure, most, budgetMs: SPEED_BUDGET_MS + BUDGETED_WAITS * waitMs, now });
}

function tableOf(rungs: readonly Rung[]): Table {
  return {
    headings: ['Slices', 'GPU ms a tick', 'Mirror ms a tick', 'Mirror ÷ GPU'],
    rows: rungs.map(({ slices, gpu, mirror }) => [
      count(slices),
      gpu ? withSpread(gpu.medianMs, gpu.spread) : '',
      withSpread(mirror.medianMs, mirror.spread),
      gpu ? figure(mirror.medianMs / gpu.medianMs) : '',
    ]),
  };
}

function findingsOf(rungs: Rung[], { checks, differences }: Checked, seconds?: number): Findings {
  const data: Verdict = { ...checks, rungs, seconds };
  const targets = checkTargets(checks, 'Verdict');
  return { data, tables: [tableOf(rungs)], plots: [], targets, differences };
}

async function onMirrorAlone(bench: Bench): Promise<[Rung[], Checked]> {
  const mirror = openMirror(MOST_SLICES) ?? new CpuBackend(KITCHEN_SURFACES);
  const rungs = await timeRungs(bench, [mirror], mirror.capacity);
  await bench.show(findingsOf(rungs, UNCHECKED));
  await bench.progress('a whole cook', SPEED_SHARE);
  const { cook } = await checkWholeCook(mirror);
  return [rungs, { ...UNCHECKED, checks: { ...UNCHECKED.checks, cook } }];
}

async function onBoth(bench: Bench, device: GPUDevice): Promise<[Rung[], Checked]> {
  const rungs = await withRig(
    device,
    [FEWER_SLICES, MOST_SLICES],
    ({ cpu, gpu }, fitting) => timeRungs(bench, [cpu, gpu], fitting.at(-1)!),
    kernelsNamed(['cook']),
  );
  await bench.show(findingsOf(rungs, UNCHECKED));
  const checked = await checkAll(device, {
    kernels: KERNEL_NAMES,
    compare: compareOnBusyJob,
    progress: (label, share) => bench.progress(label, SPEED_SHARE + (1 - SPEED_SHARE) * share),
    show: (soFar) => bench.show(findingsOf(rungs, soFar)),
  });
  return [rungs, checked];
}

export const VERDICT_SECTION: Section = {
  name: 'verdict',
  title: 'The verdict',
  about:
    "Ticks of toasting by the host's clock, each with its own submit, as the game runs them. Then every kernel once, and a whole cook.",
  needsGpu: false,
  async run(bench) {
    const startMs = bench.now();
    const [rungs, checked] = await (bench.device
      ? onBoth(bench, bench.device)
      : onMirrorAlone(bench));
    return findingsOf(rungs, checked, (bench.now() - startMs) / MS_PER_SECOND);
  },
};
