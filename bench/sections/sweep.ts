import { DEFAULT_SWEEP, evenAxis, runSweep, type SweepSpec } from '../../src/sweep/index.ts';
import { TICKS_PER_OP } from '../../src/sweep/sweep.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { count, figure, slicesText, withSpread } from '../report/figures.ts';
import { atLeast, atMost, type Target, target, unevenness } from '../report/target.ts';
import { withRig } from '../rig.ts';
import { longSampling, type Section, type Table } from '../section.ts';
import { race, repeating, type Timing } from '../timing.ts';
import { BATCH_SLICES, LARGE_BATCH_SLICES, MOST_UNEVENNESS } from './kernels.ts';

interface Trial {
  readonly slices: number;
  readonly ticksPerOp: number;
}

type SweepRow = Trial & Timing;

const SECONDS = 2;
const SUGAR_LEVELS = 4;
const LEAST_GAIN = 3;
const MS_PER_SECOND = 1000;

const STEPWISE: Trial = { slices: BATCH_SLICES, ticksPerOp: 1 };
const SMALL: Trial = { slices: BATCH_SLICES, ticksPerOp: TICKS_PER_OP };
const LARGE: Trial = { slices: LARGE_BATCH_SLICES, ticksPerOp: TICKS_PER_OP };

/** Power against sugar, so that every cell is toasted for as long. */
function specOf({ slices }: Trial): SweepSpec {
  return {
    ...DEFAULT_SWEEP,
    x: evenAxis('power', 2, 10, slices / SUGAR_LEVELS),
    y: evenAxis('breads.white.sugar', 0.5, 2, SUGAR_LEVELS),
    seconds: SECONDS,
  };
}

function msPerSlice({ medianMs, slices }: SweepRow): number {
  return medianMs / slices;
}

function tableOf(rows: readonly SweepRow[]): Table {
  return {
    headings: ['Slices', 'Ticks an op', 'Whole sweep ms', 'ms a slice', 'Slice-ticks a second'],
    rows: rows.map((row) => [
      count(row.slices),
      count(row.ticksPerOp),
      withSpread(row.medianMs, row.spread),
      figure(msPerSlice(row)),
      figure((secondsToTicks(SECONDS) * MS_PER_SECOND) / msPerSlice(row)),
    ]),
  };
}

function targetsOf(stepwise: SweepRow, small: SweepRow, large: SweepRow | undefined): Target[] {
  const gain = { value: stepwise.medianMs / small.medianMs, note: slicesText(small.slices) };
  const flatness = large && {
    value: unevenness(msPerSlice(small), msPerSlice(large)),
    note: `slower at ${slicesText((msPerSlice(small) > msPerSlice(large) ? small : large).slices)}`,
  };
  return [
    target('Sweep: throughput ÷ one dispatch a tick', atLeast(LEAST_GAIN), [gain]),
    target(
      `Sweep: time a slice, between ${SMALL.slices} and ${LARGE.slices} slices`,
      atMost(MOST_UNEVENNESS),
      flatness ? [flatness] : [],
      slicesText(LARGE.slices),
    ),
  ];
}

export const SWEEP_SECTION: Section = {
  name: 'sweep',
  title: 'Sweeps',
  about: `Whole sweeps on the GPU, from the rules to the readback, with each slice toasted for ${SECONDS} s.`,
  run({ device, settings, progress }) {
    const trials = [STEPWISE, SMALL, ...(settings.slices.includes(LARGE.slices) ? [LARGE] : [])];
    return withRig(device, [trials.at(-1)!.slices], async ({ gpu }) => {
      await progress('in runs of ticks, and tick by tick', 0);
      const contenders = trials.map((trial) =>
        repeating(() => runSweep(specOf(trial), gpu, trial)),
      );
      const timings = await race(contenders, longSampling(settings));
      const rows = trials.map((trial, index) => ({ ...trial, ...timings[index]! }));
      return {
        data: rows,
        tables: [tableOf(rows)],
        plots: [],
        targets: targetsOf(rows[0]!, rows[1]!, rows[2]),
      };
    });
  },
};
