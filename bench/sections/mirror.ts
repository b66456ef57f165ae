import type { Day } from '../../src/recipe/day.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { TICK_SECONDS } from '../../src/sim/clock.ts';
import { carefulCook, stationsOf, daysFor, MS_PER_SECOND } from '../cooking.ts';
import { count, withSpread } from '../report/figures.ts';
import { atLeast, target, type Target } from '../report/target.ts';
import { longSampling, type Section, type Settings } from '../section.ts';
import { race, repeating } from '../timing.ts';

interface Pace {
  readonly day: Day;
  readonly ticks: number;
  readonly timesRealTime: number;
  readonly spread: number;
}

const EVERY_DAY = 'every day';
const BARS: readonly { days: string; least: number; covers(this: void, day: Day): boolean }[] = [
  { days: 'day 1', least: 30, covers: ({ number }) => number === 1 },
  { days: 'the hob alone', least: 8, covers: (day) => stationsOf(day).join() === 'hob' },
  { days: 'day 15', least: 4, covers: ({ number }) => number === 15 },
  { days: 'day 28', least: 4, covers: ({ number }) => number === 28 },
  { days: 'day 40', least: 15, covers: ({ number }) => number === 40 },
  { days: EVERY_DAY, least: 4, covers: () => true },
];

async function paceOf(day: Day, settings: Settings): Promise<Pace> {
  const mirror = new CpuBackend(KITCHEN_SURFACES);
  let ticks = 0;
  const playing = repeating(async () => {
    const cook = carefulCook(day, mirror);
    await runUntil(cook, CLOSING_TICK);
    ticks = (await cook.outcome()).result.ticks;
  });
  const [timing] = await race([playing], longSampling(settings));
  const playedMs = MS_PER_SECOND * ticks * TICK_SECONDS;
  return { day, ticks, timesRealTime: playedMs / timing!.medianMs, spread: timing!.spread };
}

function targetsOf(paces: readonly Pace[]): Target[] {
  return BARS.map(({ days, least, covers }) => {
    const readings = paces
      .filter(({ day }) => covers(day))
      .map(({ day, timesRealTime }) => ({ value: timesRealTime, note: `day ${day.number}` }));
    const name = `Mirror on ${days}: speed ÷ real time`;
    return { ...target(name, atLeast(least), readings, 'a full run'), minor: days !== EVERY_DAY };
  });
}

export const MIRROR_SECTION: Section = {
  name: 'mirror',
  title: 'The mirror',
  about: 'The careful cook on one core, from the first tick to the verdict, with no drawing.',
  needsGpu: false,
  async run({ settings, progress }) {
    const days = settings.everyDay ? daysFor(settings) : daysFor(settings).slice(0, 1);
    const paces: Pace[] = [];
    for (const day of days) {
      await progress(day.title, paces.length / days.length);
      paces.push(await paceOf(day, settings));
    }
    const rows = paces.map(({ day, ticks, timesRealTime, spread }) => [
      `${day.number}. ${day.title}`,
      count(ticks),
      withSpread(timesRealTime, spread),
    ]);
    return {
      data: paces.map((pace) => ({ ...pace, day: pace.day.number })),
      tables: [{ headings: ['Day', 'Ticks', 'Speed ÷ real time'], rows }],
      plots: [],
      targets: targetsOf(paces),
    };
  },
};
