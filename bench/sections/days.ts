import type { Day } from '../../src/content/day.ts';
import { DAYS } from '../../src/content/days.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { play, scriptedCook } from '../../src/cooks/cooks.ts';
import type { FieldBackend } from '../../src/fields/backend.ts';
import { Cook, KITCHEN_SURFACES } from '../../src/game/cook.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { DEFAULT_SEED, type Plan } from '../../src/game/plan.ts';
import { TICKS_PER_SECOND } from '../../src/kitchen/clock.ts';
import { count, figure, withSpread } from '../report/figures.ts';
import { atLeast, noneOf, type Reading, target } from '../report/target.ts';
import { type Rig, withRig } from '../rig.ts';
import { type Findings, longSampling, type Section, type Settings } from '../section.ts';
import { race, repeating } from '../timing.ts';

interface Stop {
  readonly ticks: number;
  /** Whether the plate was served by then. */
  readonly whole: boolean;
  readonly hash: string;
}

interface DayRow {
  readonly day: number;
  readonly title: string;
  readonly ticks: number;
  readonly whole: boolean;
  /** Of every cook on either backend, so there should be one. */
  readonly hashes: readonly string[];
  readonly gpuTicksPerSecond: number;
  readonly cpuTicksPerSecond: number;
  readonly spread: Readonly<Record<'gpu' | 'cpu', number>>;
}

const LEAST_TIMES_REAL_TIME = 30;
const LEAST_AT_THE_HOB = 8;
const MS_PER_SECOND = 1000;

function planOf(day: Day): Plan {
  return { day, seed: DEFAULT_SEED, tuning: DEFAULT_TUNING };
}

async function cookUpTo(day: Day, backend: FieldBackend, tick: number): Promise<Stop> {
  const plan = planOf(day);
  const cook = new Cook(plan, backend, { player: scriptedCook(plan, 'careful') });
  await runUntil(cook, tick);
  return { ticks: cook.kitchen.tick, whole: cook.over, hash: await cook.hash() };
}

async function raceDay(rig: Rig, day: Day, settings: Settings): Promise<DayRow> {
  const stops: Stop[] = [];
  const contenders = [rig.gpu, rig.cpu].map((backend) =>
    repeating(async () => stops.push(await cookUpTo(day, backend, settings.mostDayTicks))),
  );
  const [gpu, cpu] = await race(contenders, longSampling(settings));
  const { ticks, whole } = stops[0]!;
  return {
    day: day.number,
    title: day.title,
    ticks,
    whole,
    hashes: [...new Set(stops.map(({ hash }) => hash))],
    gpuTicksPerSecond: (MS_PER_SECOND * ticks) / gpu!.medianMs,
    cpuTicksPerSecond: (MS_PER_SECOND * ticks) / cpu!.medianMs,
    spread: { gpu: gpu!.spread, cpu: cpu!.spread },
  };
}

/** Always the whole of a day and its verdict, because its opening is the cheap part. */
async function mirrorPace({ cpu }: Rig, day: Day, settings: Settings): Promise<Reading> {
  let ticks = 0;
  const playing = repeating(async () => {
    ticks = (await play(planOf(day), 'careful', cpu)).result.ticks;
  });
  const [timing] = await race([playing], longSampling(settings));
  const playedMs = (MS_PER_SECOND * ticks) / TICKS_PER_SECOND;
  return { value: playedMs / timing!.medianMs, note: `day ${day.number}, to the verdict` };
}

function findingsOf(rows: readonly DayRow[], [first, ...atHob]: readonly Reading[]): Findings {
  const table = {
    headings: ['Day', 'Ticks', 'GPU ticks/s', 'Mirror ticks/s', 'Mirror ÷ real time', 'Hash'],
    rows: rows.map((row) => [
      `${row.day}. ${row.title}`,
      row.whole ? count(row.ticks) : `first ${count(row.ticks)}`,
      withSpread(row.gpuTicksPerSecond, row.spread.gpu),
      withSpread(row.cpuTicksPerSecond, row.spread.cpu),
      figure(row.cpuTicksPerSecond / TICKS_PER_SECOND),
      row.hashes.join(' ≠ '),
    ]),
  };
  const plot = {
    title: 'Ticks a second',
    xLabel: 'day',
    x: rows.map(({ day }) => day),
    lines: [
      { label: 'GPU', y: rows.map((row) => row.gpuTicksPerSecond) },
      { label: 'real time', y: rows.map(() => TICKS_PER_SECOND) },
      { label: 'mirror', y: rows.map((row) => row.cpuTicksPerSecond) },
    ],
  };
  const split = rows.filter(({ hashes }) => hashes.length > 1);
  return {
    data: rows,
    tables: [table],
    plots: [plot],
    targets: [
      noneOf('Days whose hashes differ between cooks', split.length, `of ${rows.length}`),
      target('Mirror: speed ÷ real time', atLeast(LEAST_TIMES_REAL_TIME), [first!]),
      target(
        'Mirror at the hob: speed ÷ real time',
        atLeast(LEAST_AT_THE_HOB),
        atHob,
        'a full run',
      ),
    ],
  };
}

export const DAYS_SECTION: Section = {
  name: 'days',
  title: 'Days',
  about: 'The careful cook tick by tick, probes included, with no drawing.',
  run: ({ device, settings, progress }) =>
    withRig(device, [KITCHEN_SURFACES], async (rig) => {
      const rows: DayRow[] = [];
      for (const day of DAYS) {
        await progress(day.title, rows.length / DAYS.length);
        rows.push(await raceDay(rig, day, settings));
      }
      const paces: Reading[] = [];
      for (const day of [DAYS[0]!, ...DAYS.filter(({ hob }) => hob && settings.hobDays)])
        paces.push(await mirrorPace(rig, day, settings));
      return findingsOf(rows, paces);
    }),
};
