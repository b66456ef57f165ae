// The scenario is day 15 with one sausage: a full chimney, poured and raked to the left.
import type { Tuning } from '../../../content/tuning.ts';
import type { FieldName } from '../../../engine/fields/layout.ts';
import { statisticsJob, summariesOf, type Summary } from '../../../engine/fields/summary.ts';
import { CLOSING_TICK, CookRun } from '../../../game/cook-run.ts';
import { dayNumbered } from '../../../game/days.ts';
import { runUntil } from '../../../game/pacing.ts';
import type { Plan } from '../../../game/plan.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import { type GrateSide, sidesUpperFirst } from '../rules/state.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { botFor } from '../../../bots/bots.ts';
import { rakingLeft } from '../bot/script.ts';
import {
  above,
  between,
  equalTo,
  type Measure,
  perform,
  REFERENCE_SEED,
  type Rig,
} from '../../../measures/measure.ts';

const CHARCOAL_DAY = 15;
const CATCHING_TICKS = secondsToTicks(7);
const RAKING_TICKS = secondsToTicks(1.5);
const COOLING_TICKS = secondsToTicks(90);
const LEFT_TICKS = secondsToTicks(45);
/** Long enough over the coals to be rendering fat, and too short for that to catch. */
const RENDERING_TICKS = secondsToTicks(12);
const WINDY_TICKS = secondsToTicks(20);

const put = (side: GrateSide): Command => ({ type: 'grill.side', piece: null, side });

function charcoalPlan(tuning: Tuning): Plan {
  return { day: dayNumbered(CHARCOAL_DAY), seed: REFERENCE_SEED, tuning };
}

async function twoZones({ backend, tuning }: Rig, sheltered = true): Promise<CookRun> {
  const plan = charcoalPlan(tuning);
  const grill = plan.day.grill!;
  const day = { ...plan.day, grill: { ...grill, order: { ...grill.order, pieces: 1 } } };
  const cook = new CookRun({ ...plan, day }, backend);
  await perform(
    cook,
    [{ type: 'outdoors.windbreak', up: sheltered }, { type: 'grill.light' }],
    CATCHING_TICKS,
  );
  await perform(cook, [{ type: 'grill.pour' }, ...rakingLeft()], RAKING_TICKS);
  return cook;
}

async function summaryOf(
  { backend }: CookRun,
  surface: number,
  field: FieldName,
): Promise<Summary> {
  return (await summariesOf(backend, [statisticsJob(surface, field)]))[0]!;
}

function bedOf(cook: CookRun): Promise<Summary> {
  return summaryOf(cook, cook.kitchen.grill!.bed, 'heat');
}

async function sidesOf(cook: CookRun, field: FieldName): Promise<[upper: number, lower: number]> {
  const [upper, lower] = sidesUpperFirst(cook.kitchen.grill!.pieces[0]!);
  return [(await summaryOf(cook, upper, field)).mean, (await summaryOf(cook, lower, field)).mean];
}

async function ceilingKept(rig: Rig): Promise<number> {
  const cook = await twoZones(rig);
  const atFirst = (await bedOf(cook)).highest;
  await perform(cook, [], COOLING_TICKS);
  return (await bedOf(cook)).highest / atFirst;
}

async function rises(rig: Rig): Promise<number> {
  const cook = await twoZones(rig);
  let hottest = (await bedOf(cook)).highest;
  let count = 0;
  for (let tick = 0; tick < COOLING_TICKS; tick++) {
    await perform(cook, []);
    const { highest } = await bedOf(cook);
    count += Number(highest > hottest);
    hottest = highest;
  }
  return count;
}

async function leftOverCoals(rig: Rig): Promise<CookRun> {
  const cook = await twoZones(rig);
  await perform(cook, [put('left')], LEFT_TICKS);
  return cook;
}

/** NaN unless it was rendering when it was moved, as raw food proves nothing. */
async function leeFlares(rig: Rig): Promise<number> {
  const cook = await twoZones(rig);
  await perform(cook, [put('left')], RENDERING_TICKS);
  const [, lower] = await sidesOf(cook, 'browning');
  await perform(cook, [put('right')], LEFT_TICKS);
  return lower > cook.setup.grill!.food.rendersFrom ? cook.kitchen.grill!.flares : NaN;
}

async function carefulFlares({ backend, tuning }: Rig): Promise<number> {
  const plan = charcoalPlan(tuning);
  const cook = new CookRun(plan, backend, { player: botFor(plan, 'careful') });
  await runUntil(cook, CLOSING_TICK);
  return cook.kitchen.grill!.flares;
}

/** Both sides are turned up to the wind, and down to the coals. */
async function inTheWind(rig: Rig): Promise<{ browning: number; ash: number }> {
  const cook = await twoZones(rig, false);
  await perform(cook, [put('left')], WINDY_TICKS);
  await perform(cook, [{ type: 'grill.flip', piece: null }], WINDY_TICKS);
  return {
    browning: sum(await sidesOf(cook, 'browning')),
    ash: sum(await sidesOf(cook, 'damage')),
  };
}

/** Against the same cook in the same wind, with food that no ash sticks to. NaN if none landed. */
async function ashDrift(rig: Rig): Promise<number> {
  const { grillFoods } = rig.tuning;
  const slippery = { ...grillFoods, sausages: { ...grillFoods.sausages, ashSticks: 0 } };
  const ashy = await inTheWind(rig);
  const clean = await inTheWind({ ...rig, tuning: { ...rig.tuning, grillFoods: slippery } });
  return ashy.ash > clean.ash ? Math.abs(ashy.browning - clean.browning) : NaN;
}

export const COAL_MEASURES: readonly Measure[] = [
  {
    id: 'coal.zoneStdev',
    must: above(0.25),
    take: async (rig) => (await bedOf(await twoZones(rig))).stdev,
  },
  { id: 'coal.ceiling90', must: between(0.3, 0.45), take: ceilingKept },
  { id: 'coal.rises', must: equalTo(0), take: rises },
  {
    id: 'coal.leftDone',
    must: above(1.5),
    take: async (rig) => (await sidesOf(await leftOverCoals(rig), 'browning'))[1],
  },
  {
    id: 'coal.leftFlares',
    must: above(10),
    take: async (rig) => (await leftOverCoals(rig)).kitchen.grill!.flares,
  },
  { id: 'coal.leeFlares', must: equalTo(0), take: leeFlares },
  { id: 'coal.cleanSear', must: equalTo(0), take: carefulFlares },
  { id: 'coal.ashDrift', must: equalTo(0), take: ashDrift },
];
