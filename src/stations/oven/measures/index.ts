import type { OvenDay } from '../../../content/day.ts';
import { statisticsJob, summariesOf, type Summary } from '../../../engine/fields/summary.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { dayNumbered } from '../../../game/days.ts';
import { runUntil } from '../../../game/pacing.ts';
import type { Plan } from '../../../game/plan.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { OVEN_DIAL_MAX, TRAY_TRAVEL_TICKS } from '../rules/state.ts';
import {
  above,
  between,
  equalTo,
  type Measure,
  REFERENCE_SEED,
  type Rig,
} from '../../../measures/measure.ts';

const OVEN_DAY = 13;
const REFERENCE_POWER = 8;
const REFERENCE_SECONDS = 22;
const COMPARED_MEAN = 0.6;
const LONGEST_SECONDS = 60;
const SEARCH_STEP_TICKS = 6;
const SMOKY_SECONDS = 60;

function planFor({ tuning }: Rig, gear: OvenDay['gear']): Plan {
  const day = dayNumbered(OVEN_DAY);
  return { day: { ...day, oven: { ...day.oven!, gear } }, seed: REFERENCE_SEED, tuning };
}

/** The tray goes into a cold oven, the door shuts, and the dial goes up. */
async function roast(cook: CookRun, level: number, seconds: number): Promise<CookRun> {
  cook.send({ type: 'oven.door', open: true });
  cook.send({ type: 'oven.tray', inside: true });
  await runUntil(cook, TRAY_TRAVEL_TICKS.entering + 1);
  cook.send({ type: 'oven.door', open: false });
  cook.send({ type: 'oven.dial', level });
  await runUntil(cook, cook.kitchen.tick + secondsToTicks(seconds));
  return cook;
}

/** Tomatoes at power 8 for 22 seconds, with no source. */
export function referenceRoast(rig: Rig): Promise<CookRun> {
  const plan: Plan = { ...planFor(rig, 'oven_fan'), withoutSources: true };
  return roast(new CookRun(plan, rig.backend), REFERENCE_POWER, REFERENCE_SECONDS);
}

async function browningOf({ backend, kitchen }: CookRun, threshold = 0): Promise<Summary> {
  const [summary] = await summariesOf(backend, [
    statisticsJob(kitchen.oven!.surface, 'browning', threshold),
  ]);
  return summary!;
}

async function referenceShare(
  rig: Rig,
  threshold: 'blisterFrom' | 'collapseFrom',
): Promise<number> {
  const cook = await referenceRoast(rig);
  return (await browningOf(cook, cook.setup.oven!.food[threshold])).reaching;
}

async function stdevAtComparedMean(rig: Rig, gear: OvenDay['gear']): Promise<number> {
  const cook = await roast(new CookRun(planFor(rig, gear), rig.backend), REFERENCE_POWER, 0);
  while (cook.kitchen.tick < secondsToTicks(LONGEST_SECONDS)) {
    await runUntil(cook, cook.kitchen.tick + SEARCH_STEP_TICKS);
    const { mean, stdev } = await browningOf(cook);
    if (mean >= COMPARED_MEAN) return stdev;
  }
  return NaN;
}

/** Counts the alarms heard while tomatoes burn for a minute at full heat. */
async function alarmsHeard(rig: Rig, indoors: boolean): Promise<number> {
  const plan = planFor(rig, 'oven_fan');
  const places = { ...rig.tuning.places, kitchen: { ...rig.tuning.places.kitchen, indoors } };
  let alarms = 0;
  const cook = new CookRun({ ...plan, tuning: { ...rig.tuning, places } }, rig.backend, {
    onEffects: ({ events }) => (alarms += events.filter(({ kind }) => kind === 'alarm').length),
  });
  await roast(cook, OVEN_DIAL_MAX, SMOKY_SECONDS);
  return alarms;
}

export const OVEN_MEASURES: readonly Measure[] = [
  {
    id: 'oven.golden',
    must: between(0.69, 0.71),
    take: async (rig) => (await browningOf(await referenceRoast(rig))).mean,
  },
  { id: 'oven.blister', must: equalTo(1), take: (rig) => referenceShare(rig, 'blisterFrom') },
  { id: 'oven.collapse', must: equalTo(0), take: (rig) => referenceShare(rig, 'collapseFrom') },
  {
    id: 'oven.unevenRatio',
    must: above(2),
    take: async (rig) =>
      (await stdevAtComparedMean(rig, 'oven_gas')) / (await stdevAtComparedMean(rig, 'oven_fan')),
  },
  { id: 'alarm.indoor', must: equalTo(1), take: (rig) => alarmsHeard(rig, true) },
  { id: 'alarm.outdoor', must: equalTo(0), take: (rig) => alarmsHeard(rig, false) },
];
