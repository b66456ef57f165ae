import { lerp } from '../../../engine/math/scalar.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { celsius, ZERO_CELSIUS } from '../../../heat/core.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import { placeOf } from '../../../sim/grid-steps.ts';
import { corePeak, coreKelvin, FOOD_CELLS, kelvinThrough } from '../../../sim/items/inside.ts';
import { dial } from '../bot/hands.ts';
import { type ButterStage, HOB_TICKS, type HobCommand, MOST_HELPINGS } from '../rules/state.ts';
import { RULES } from '../rules/hob.ts';
import type { HobTuning } from '../tuning.ts';
import { BOIL_KELVIN, minutesInBath } from '../../../measures/bath.ts';
import { play, botFor } from '../../../bots/bots.ts';
import { foodIn, HOB_DAYS, hobOf, kelvinIn, secondsUntil, sidesOf, steakOn } from './bench.ts';
import { FILM_MEASURES } from './film.ts';
import {
  perform,
  above,
  atLeast,
  below,
  between,
  equalTo,
  type Measure,
  planFor,
  type Rig,
  summaryOf,
} from '../../../measures/measure.ts';
import { heatMapStdev, settledStove } from '../../../measures/sources.ts';

const SEARING = 7;
const PREHEAT_SECONDS = 12;
const UNFLIPPED_SECONDS = 20;
const ASIDE = { x: 0.4, y: 0.5 };
const FIRST_SIDE = 0.5;
const BEST_OF_SEEDS = 3;
/** The yolk is a third of an egg's mass, and so this share of its radius. */
const YOLK_RADIUS = 0.693;
const LOOK_TICKS = 6;
const OIL_READY_KELVIN = celsius(180);

const FOOD_IN: HobCommand = { type: 'hob.food', inside: true };
const wait = (cook: CookRun, seconds: number): Promise<void> =>
  perform(cook, [], secondsToTicks(seconds));
const untilButter = (cook: CookRun, stage: ButterStage): Promise<number> =>
  secondsUntil(cook, ({ butter }) => butter?.stage === stage);

/** Cold butter in a cold carbon steel pan. */
async function buttered(rig: Rig, gear: string, level: number): Promise<CookRun> {
  const cook = steakOn(rig, gear);
  await perform(cook, [dial(level), { type: 'hob.butter' }]);
  return cook;
}

async function foamSeconds(rig: Rig, level: number): Promise<number> {
  const cook = await buttered(rig, 'gas', level);
  await untilButter(cook, 'foaming');
  return untilButter(cook, 'noisette');
}

async function noisetteSeconds(rig: Rig, gear: string): Promise<number> {
  return untilButter(await buttered(rig, gear, SEARING), 'noisette');
}

async function preheated(rig: Rig, gear: string, level = SEARING): Promise<CookRun> {
  const cook = steakOn(rig, gear);
  await perform(cook, [dial(level)], secondsToTicks(PREHEAT_SECONDS));
  return cook;
}

async function coastBurns(rig: Rig): Promise<number> {
  const cook = await preheated(rig, 'electric', 9);
  await perform(cook, [dial(0), { type: 'hob.butter' }]);
  return Number((await untilButter(cook, 'burnt')) >= 0);
}

/** One flip, off the fat, and as long again on the second side. */
async function flipGap(rig: Rig, gear: string): Promise<number> {
  const cook = await preheated(rig, gear);
  await perform(cook, [FOOD_IN]);
  const firstSeconds = await secondsUntil(
    cook,
    async () => (await sidesOf(cook)).lower.mean >= FIRST_SIDE,
    LOOK_TICKS,
  );
  await perform(
    cook,
    [{ type: 'hob.flip' }, { type: 'hob.move', ...placeOf(ASIDE) }],
    secondsToTicks(firstSeconds) - HOB_TICKS.entering,
  );
  const { upper, lower } = await sidesOf(cook);
  return Math.abs(upper.mean - lower.mean);
}

async function neverFlipped(rig: Rig): ReturnType<typeof sidesOf> {
  const cook = await preheated(rig, 'induction');
  await perform(cook, [FOOD_IN], secondsToTicks(UNFLIPPED_SECONDS));
  return sidesOf(cook);
}

/** What one spoonful, at a stage of the butter, adds to the upper side. */
async function basteGain(
  rig: Rig,
  stage: ButterStage,
): Promise<{ browning: number; bitterness: number }> {
  const cook = await buttered(rig, 'induction', SEARING);
  await untilButter(cook, stage);
  await perform(cook, [FOOD_IN], HOB_TICKS.entering + 1);
  const before = (await sidesOf(cook)).upper.mean;
  await perform(cook, [{ type: 'hob.baste' }]);
  const [stain] = foodIn(cook).stains;
  return {
    browning: (await sidesOf(cook)).upper.mean - before,
    bitterness: stain === null ? 0 : (await summaryOf(cook, stain, 'bitterness')).mean,
  };
}

async function inductionFlare(rig: Rig): Promise<number> {
  const cook = await preheated(rig, 'induction');
  await perform(cook, [FOOD_IN]);
  const pooled = await secondsUntil(cook, ({ fat }) => fat.amount === 1);
  await wait(cook, 1);
  return Number.isNaN(pooled) ? NaN : hobOf(cook).output - SEARING;
}

/** The steak is flipped once, so that the flare meets a side that is not yet browned. */
async function flareCharSeconds(rig: Rig): Promise<number> {
  const cook = await preheated(rig, 'gas');
  await perform(cook, [FOOD_IN]);
  await secondsUntil(cook, ({ fat }) => fat.flare > 0);
  await perform(cook, [{ type: 'hob.flip' }]);
  return secondsUntil(cook, async () => (await sidesOf(cook)).lower.reaching > 0, LOOK_TICKS);
}

async function bestCareful(rig: Rig, gear: string): Promise<number> {
  let best = 0;
  for (let seed = 1; seed <= BEST_OF_SEEDS && best < 10; seed++) {
    const plan = { ...planFor(rig, HOB_DAYS.steak, { gear: { hob: gear } }), seed };
    best = Math.max(best, (await play(plan, 'careful', rig.backend)).result.score);
  }
  return best;
}

/** From when the careful cook takes the thick steak out. */
async function carryOver(rig: Rig): Promise<number> {
  const plan = planFor(rig, HOB_DAYS.thickSteak);
  const cook = new CookRun(plan, rig.backend, { player: botFor(plan, 'careful') });
  await secondsUntil(cook, ({ lastOut }) => lastOut !== null);
  const { inside } = foodIn(cook);
  const whenOut = coreKelvin(inside);
  await secondsUntil(cook, () => cook.over);
  return corePeak(inside.peaks) - whenOut;
}

/** With chips in it, which brown readily in anything hotter. */
async function boiling(rig: Rig, altitudeMetres: number): Promise<CookRun> {
  const places = {
    ...rig.tuning.places,
    kitchen: { ...rig.tuning.places.kitchen, altitudeMetres },
  };
  const plan = planFor({ ...rig, tuning: { ...rig.tuning, places } }, HOB_DAYS.egg, {
    items: { egg: 'chips' },
  });
  const cook = new CookRun(plan, rig.backend);
  await perform(cook, [dial(10), FOOD_IN], secondsToTicks(UNFLIPPED_SECONDS));
  return cook;
}

async function oilDip(rig: Rig, count: number): Promise<number> {
  const cook = new CookRun(planFor(rig, HOB_DAYS.chips), rig.backend);
  await perform(cook, [dial(SEARING), { type: 'hob.helpings', count }]);
  await secondsUntil(cook, () => kelvinIn(cook) >= OIL_READY_KELVIN);
  await perform(cook, [FOOD_IN]);
  let coolest = OIL_READY_KELVIN;
  for (let second = 0; second < PREHEAT_SECONDS; second++) {
    await wait(cook, 1);
    coolest = Math.min(coolest, kelvinIn(cook));
  }
  return OIL_READY_KELVIN - coolest;
}

function eggMinutes({ tuning }: Rig): number {
  const egg = { ...tuning.foods['egg']!, startKelvin: celsius(4) };
  const { h } = (tuning[RULES.id] as HobTuning).media.water;
  // Counted from the middle of the first cell.
  const edge = ((1 - YOLK_RADIUS) * FOOD_CELLS - 1) / 2;
  return minutesInBath(egg, { kelvin: BOIL_KELVIN, h }, (inside) => {
    const [outer, inner] = kelvinThrough(inside).slice(Math.floor(edge));
    return lerp(outer!, inner!, edge % 1) >= celsius(63);
  });
}

export const MEASURES: readonly Measure[] = [
  { id: 'hob.cheap', must: above(0.12), take: (rig) => heatMapStdev(rig, 'cheap_electric') },
  { id: 'hob.induction', must: below(0.04), take: (rig) => heatMapStdev(rig, 'induction') },
  {
    id: 'hob.wrongPan',
    must: equalTo(0),
    take: (rig) => settledStove(rig, 'induction', 8, { vesselFerrous: false }).source.output,
  },
  { id: 'butter.foam4', must: between(9, 12), take: (rig) => foamSeconds(rig, 4) },
  { id: 'butter.foam7', must: between(5.2, 6.9), take: (rig) => foamSeconds(rig, 7) },
  { id: 'butter.foam9', must: between(4, 5.3), take: (rig) => foamSeconds(rig, 9) },
  {
    id: 'butter.gasLead',
    must: between(2, 5),
    take: async (rig) =>
      (await noisetteSeconds(rig, 'electric')) - (await noisetteSeconds(rig, 'gas')),
  },
  { id: 'butter.coastBurns', must: equalTo(1), take: coastBurns },
  { id: 'pan.flipInduction', must: below(0.05), take: (rig) => flipGap(rig, 'induction') },
  { id: 'pan.flipGas', must: below(0.12), take: (rig) => flipGap(rig, 'gas') },
  {
    id: 'pan.noFlipDown',
    must: above(1),
    take: async (rig) => (await neverFlipped(rig)).lower.mean,
  },
  {
    id: 'pan.noFlipUp',
    must: below(0.3),
    take: async (rig) => (await neverFlipped(rig)).upper.mean,
  },
  {
    id: 'pan.baste',
    must: above(0.25),
    take: async (rig) => (await basteGain(rig, 'noisette')).browning,
  },
  {
    id: 'pan.bitter',
    must: above(0.3),
    take: async (rig) => (await basteGain(rig, 'burnt')).bitterness,
  },
  { id: 'pan.flareInduction', must: equalTo(0), take: inductionFlare },
  { id: 'pan.flareChar', must: between(2, 4), take: flareCharSeconds },
  { id: 'pan.bestCheap', must: atLeast(9.95), take: (rig) => bestCareful(rig, 'cheap_electric') },
  { id: 'pan.bestInduction', must: atLeast(9.95), take: (rig) => bestCareful(rig, 'induction') },
  { id: 'item.egg', must: between(4, 5), take: eggMinutes },
  { id: 'steak.carryOver', must: between(2, 15), take: carryOver },
  {
    id: 'pot.boil3000',
    must: between(89.5, 90.5),
    take: async (rig) => kelvinIn(await boiling(rig, 3000)) - ZERO_CELSIUS,
  },
  {
    id: 'pot.browning',
    must: equalTo(0),
    take: async (rig) => (await sidesOf(await boiling(rig, 0))).lower.highest,
  },
  {
    id: 'fryer.crowding',
    must: above(2),
    take: async (rig) => (await oilDip(rig, MOST_HELPINGS)) / (await oilDip(rig, 1)),
  },
  ...FILM_MEASURES,
];
