// What the page's thread pays for a frame of the simulation on the GPU path.
import type { Day } from '../../src/recipe/day.ts';
import type { GpuBackend } from '../../src/engine/fields/gpu/gpu-backend.ts';
import { writtenBy } from '../../src/engine/fields/ops.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { displayOp } from '../../src/sim/surfaces.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { carefulCook, daysFor, MS_PER_SECOND } from '../cooking.ts';
import { figure } from '../report/figures.ts';
import { atMost, target } from '../report/target.ts';
import { withRig } from '../rig.ts';
import type { Section } from '../section.ts';
import { quantile } from '../timing.ts';

interface FrameRow {
  readonly day: number;
  readonly title: string;
  readonly meanMs: number;
  /** The mean frame of a second that is heavier than nine in ten. */
  readonly heavyMs: number;
}

const FRAME_MS = MS_PER_SECOND / TICKS_PER_SECOND;
const MOST_OF_A_FRAME = 0.1;
const HEAVY = 0.9;

/** A tick to a frame. The GPU finishes between frames, untimed, as it does while a page waits. */
async function frameTimes(gpu: GpuBackend, day: Day, lastTick: number): Promise<number[]> {
  const changed = new Set<number>();
  const cook = carefulCook(day, gpu, {
    onEffects: ({ ops }) => ops.flatMap(writtenBy).forEach((surface) => changed.add(surface)),
  });
  const timesMs: number[] = [];
  while (!cook.over && cook.kitchen.tick < lastTick) {
    await gpu.finish();
    await cook.late?.arrived;
    const start = performance.now();
    cook.advance();
    gpu.run(displayOp(cook.kitchen, changed));
    gpu.flush();
    timesMs.push(performance.now() - start);
    changed.clear();
  }
  await cook.progress();
  return timesMs;
}

function rowOf({ number, title }: Day, timesMs: readonly number[]): FrameRow {
  const seconds = Array.from({ length: Math.floor(timesMs.length / TICKS_PER_SECOND) }, (_, at) =>
    mean(timesMs.slice(at * TICKS_PER_SECOND, (at + 1) * TICKS_PER_SECOND)),
  );
  const sorted = seconds.toSorted((first, second) => first - second);
  return { day: number, title, meanMs: mean(timesMs), heavyMs: quantile(sorted, HEAVY) };
}

export const FRAMES_SECTION: Section = {
  name: 'frames',
  title: 'Frames',
  about:
    "The rules, the scripted cook, encoding and the submit, for one tick on the GPU path. A heavy second is one at the day's ninth decile.",
  run: ({ device, settings, progress }) =>
    withRig(device, [KITCHEN_SURFACES], async ({ gpu }) => {
      const days = daysFor(settings);
      const lastTick = settings.everyDay ? CLOSING_TICK : settings.mostDayTicks;
      const rows: FrameRow[] = [];
      for (const day of days) {
        await progress(day.title, rows.length / days.length);
        rows.push(rowOf(day, await settings.undisturbed(() => frameTimes(gpu, day, lastTick))));
      }
      const readings = rows.map(({ day, heavyMs }) => ({
        value: heavyMs / FRAME_MS,
        note: `day ${day}, in a heavy second`,
      }));
      const table = {
        headings: ['Day', 'Mean ms', 'In a heavy second'],
        rows: rows.map((row) => [
          `${row.day}. ${row.title}`,
          figure(row.meanMs),
          figure(row.heavyMs),
        ]),
      };
      const name = 'Rules and encoding ÷ a 60 Hz frame';
      return {
        data: rows,
        tables: [table],
        plots: [],
        targets: [
          target(name, atMost(MOST_OF_A_FRAME), settings.everyDay ? readings : [], 'a full run'),
        ],
      };
    }),
};
