import type { Summary } from '../../../engine/fields/summary.ts';
import { CookRun } from '../../../game/cook-run.ts';
import {
  above,
  between,
  equalTo,
  type Measure,
  perform,
  planFor,
  type Rig,
  summaryOf,
} from '../../../measures/measure.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { foodOf } from '../../../sim/items/item.ts';
import { FULL_OUTPUT } from '../../../sim/sources/source.ts';
import { TRAY_TICKS } from '../state.ts';

const OVEN_DAY = 13;
const REFERENCE_POWER = 8;
const REFERENCE_SECONDS = 22;
const COMPARED_MEAN = 0.6;
const LONGEST_SECONDS = 60;
const SEARCH_STEP_TICKS = 6;
const SMOKY_SECONDS = 60;

/** The tray goes into a cold oven, the door shuts, and the dial goes up. */
async function roast(cook: CookRun, level: number, seconds: number): Promise<CookRun> {
  await perform(
    cook,
    [
      { type: 'oven.door', open: true },
      { type: 'oven.tray', inside: true },
    ],
    TRAY_TICKS.travel + 1,
  );
  await perform(
    cook,
    [
      { type: 'oven.door', open: false },
      { type: 'oven.dial', level },
    ],
    secondsToTicks(seconds),
  );
  return cook;
}

/** Tomatoes at power 8 for 22 seconds, with no source. */
export function referenceRoast(rig: Rig): Promise<CookRun> {
  const cook = new CookRun({ ...planFor(rig, OVEN_DAY), withoutSources: true }, rig.backend);
  return roast(cook, REFERENCE_POWER, REFERENCE_SECONDS);
}

function browningOf(cook: CookRun, threshold?: number): Promise<Summary> {
  return summaryOf(cook, cook.kitchen.items[0]!.faces[0], 'browning', threshold);
}

async function referenceShare(
  rig: Rig,
  threshold: 'blisterFrom' | 'collapseFrom',
): Promise<number> {
  const cook = await referenceRoast(rig);
  return (await browningOf(cook, foodOf(cook.kitchen.items[0]!, cook).skin?.[threshold])).reaching;
}

async function stdevAtComparedMean(rig: Rig, oven: string): Promise<number> {
  const cook = await roast(
    new CookRun(planFor(rig, OVEN_DAY, { gear: { oven } }), rig.backend),
    REFERENCE_POWER,
    0,
  );
  while (cook.kitchen.tick < secondsToTicks(LONGEST_SECONDS)) {
    await perform(cook, [], SEARCH_STEP_TICKS);
    const { mean, stdev } = await browningOf(cook);
    if (mean >= COMPARED_MEAN) return stdev;
  }
  return NaN;
}

/** Counts the alarms heard while tomatoes burn for a minute at full heat. */
async function alarmsHeard(rig: Rig, place: string): Promise<number> {
  let alarms = 0;
  const cook = new CookRun(planFor(rig, OVEN_DAY, { place }), rig.backend, {
    onEffects: ({ events }) => (alarms += events.filter(({ kind }) => kind === 'alarm').length),
  });
  await roast(cook, FULL_OUTPUT, SMOKY_SECONDS);
  return alarms;
}

export const MEASURES: readonly Measure[] = [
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
  { id: 'alarm.indoor', must: equalTo(1), take: (rig) => alarmsHeard(rig, 'kitchen') },
  { id: 'alarm.outdoor', must: equalTo(0), take: (rig) => alarmsHeard(rig, 'backyard') },
];
