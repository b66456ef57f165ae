// The scenario is day 15 with one sausage, in still air: a full chimney, poured and raked to the left.
import { botFor } from '../../../bots/bots.ts';
import type { Summary } from '../../../engine/fields/summary.ts';
import { CLOSING_TICK, CookRun } from '../../../game/cook-run.ts';
import { runUntil } from '../../../game/pacing.ts';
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
import { foodOf, lowerFace } from '../../../sim/items/item.ts';
import { liveStation } from '../../../sim/station.ts';
import { rakingLeft } from '../bot/fire.ts';
import { RULES } from '../rules/grill.ts';
import type { GrateSide, GrillCommand } from '../state.ts';

const CHARCOAL_DAY = 15;
const CATCHING_TICKS = secondsToTicks(7);
const RAKING_TICKS = secondsToTicks(1.5);
const COOLING_TICKS = secondsToTicks(90);
const LEFT_TICKS = secondsToTicks(45);
/** Long enough over the coals to be rendering fat, and too short for that to catch. */
const RENDERING_TICKS = secondsToTicks(12);
const WINDY_TICKS = secondsToTicks(20);

const put = (side: GrateSide): GrillCommand => ({ type: 'grill.side', piece: null, side });

const flaresOf = (cook: CookRun): number => liveStation(RULES, cook).state.flares;

async function twoZones(rig: Rig, windy = false): Promise<CookRun> {
  const items = { sausages: { food: 'sausages', count: 1 } };
  const cook = new CookRun(
    planFor(rig, CHARCOAL_DAY, { items, wind: windy ? undefined : 0 }),
    rig.backend,
  );
  await perform(cook, [{ type: 'grill.light' }], CATCHING_TICKS);
  await perform(cook, [{ type: 'grill.pour' }, ...rakingLeft()], RAKING_TICKS);
  return cook;
}

function bedOf(cook: CookRun): Promise<Summary> {
  return summaryOf(cook, liveStation(RULES, cook).state.bed, 'zone');
}

async function undersideOf(cook: CookRun): Promise<number> {
  return (await summaryOf(cook, lowerFace(cook.kitchen.items[0]!), 'browning')).mean;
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
  const lower = await undersideOf(cook);
  await perform(cook, [put('right')], LEFT_TICKS);
  return lower > foodOf(cook.kitchen.items[0]!, cook).rendersFrom ? flaresOf(cook) : NaN;
}

async function carefulFlares(rig: Rig): Promise<number> {
  const plan = planFor(rig, CHARCOAL_DAY);
  const cook = new CookRun(plan, rig.backend, { player: botFor(plan, 'careful') });
  await runUntil(cook, CLOSING_TICK);
  return flaresOf(cook);
}

/** Both sides are turned up to the wind, and down to the coals. */
async function inTheWind(rig: Rig): Promise<{ browning: number; ash: number }> {
  const cook = await twoZones(rig, true);
  await perform(cook, [put('left')], WINDY_TICKS);
  await perform(cook, [{ type: 'grill.flip', piece: null }], WINDY_TICKS);
  const { faces, stains } = cook.kitchen.items[0]!;
  const totals = { browning: 0, ash: 0 };
  for (const face of faces) totals.browning += (await summaryOf(cook, face, 'browning')).mean;
  for (const stain of stains)
    if (stain !== null) totals.ash += (await summaryOf(cook, stain, 'ash')).mean;
  return totals;
}

/** Against the same cook in the same wind, with food that no ash sticks to. NaN if none landed. */
async function ashDrift(rig: Rig): Promise<number> {
  const { foods } = rig.tuning;
  const slippery = { ...foods, sausages: { ...foods['sausages']!, ashSticks: 0 } };
  const ashy = await inTheWind(rig);
  const clean = await inTheWind({ ...rig, tuning: { ...rig.tuning, foods: slippery } });
  return ashy.ash > clean.ash ? Math.abs(ashy.browning - clean.browning) : NaN;
}

export const MEASURES: readonly Measure[] = [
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
    take: async (rig) => undersideOf(await leftOverCoals(rig)),
  },
  {
    id: 'coal.leftFlares',
    must: above(10),
    take: async (rig) => flaresOf(await leftOverCoals(rig)),
  },
  { id: 'coal.leeFlares', must: equalTo(0), take: leeFlares },
  { id: 'coal.cleanSear', must: equalTo(0), take: carefulFlares },
  { id: 'coal.ashDrift', must: equalTo(0), take: ashDrift },
];
