import type { Day } from '../../src/recipe/day.ts';
import type { FieldBackend } from '../../src/engine/fields/backend.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { carefulCook, daysFor, MS_PER_SECOND } from '../cooking.ts';
import { count, withSpread } from '../report/figures.ts';
import { noneOf } from '../report/target.ts';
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

async function cookUpTo(day: Day, backend: FieldBackend, tick: number): Promise<Stop> {
  const cook = carefulCook(day, backend);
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

function findingsOf(rows: readonly DayRow[]): Findings {
  const table = {
    headings: ['Day', 'Ticks', 'GPU ticks/s', 'Mirror ticks/s', 'Hash'],
    rows: rows.map((row) => [
      `${row.day}. ${row.title}`,
      row.whole ? count(row.ticks) : `first ${count(row.ticks)}`,
      withSpread(row.gpuTicksPerSecond, row.spread.gpu),
      withSpread(row.cpuTicksPerSecond, row.spread.cpu),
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
    targets: [noneOf('Days whose hashes differ between cooks', split.length, `of ${rows.length}`)],
  };
}

export const DAYS_SECTION: Section = {
  name: 'days',
  title: 'Days',
  about: 'The careful cook tick by tick, probes included, with no drawing.',
  run: ({ device, settings, progress, show }) =>
    withRig(device, [KITCHEN_SURFACES], async (rig) => {
      const rows: DayRow[] = [];
      const days = daysFor(settings);
      for (const day of days) {
        await progress(day.title, rows.length / days.length);
        rows.push(await raceDay(rig, day, settings));
        await show(findingsOf([...rows]));
      }
      return findingsOf(rows);
    }),
};
