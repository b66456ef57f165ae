import { fieldOf } from '../../../engine/fields/layout.ts';
import type { Point } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { CookRun } from '../../../game/cook-run.ts';
import { celsius } from '../../../heat/core.ts';
import {
  above,
  below,
  equalTo,
  type Measure,
  perform,
  planFor,
  REFERENCE_SEED,
  type Rig,
  summaryOf,
} from '../../../measures/measure.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import { countOf, type Item, itemCalled } from '../../../sim/items/item.ts';
import { meltedOf } from '../../../sim/items/melting.ts';
import { topOf } from '../../../sim/items/slot.ts';
import { SMEARED } from '../rules/strokes.ts';
import { BOARD, rub } from '../state.ts';
import { unitsLostBy } from './ledger.ts';

const TRAY = 'oven.tray';
const CARRYING_TICKS = 70;
const SLIDING_TICKS = 40;
const PREHEATING_SECONDS = 15;
const MELTING_SECONDS = 15;
const LONGEST_SECONDS = 60;
const SEARCH_STEP_TICKS = 6;
const RANDOM_MOVES = 200;
const FRIDGE_CELSIUS = 5;
const WARM_CELSIUS = 25;

/** To and fro in rows, over a square about the middle. */
function rows(count: number, side: number): Point[] {
  const [near, far] = [0.5 - side / 2, 0.5 + side / 2];
  return Array.from({ length: count }, (_, row) => {
    const y = near + (side * row) / (count - 1);
    return (row % 2 === 0 ? [near, far] : [far, near]).map((x) => ({ x, y }));
  }).flat();
}

const A_PATCH = rows(4, 0.3);

function cheeseIn(cook: CookRun): Item {
  return itemCalled('cheese', cook)!;
}

/** A slice of untoasted bread on the board, and a cheese in hand. */
async function laidOut(rig: Rig, cheese: string): Promise<CookRun> {
  const items = { cheese, bread: 'white' };
  const steps = [
    { do: 'grate', item: 'cheese', on: 'bread' },
    { do: 'roast', item: 'bread' },
  ];
  const cook = new CookRun(planFor(rig, 1, { items, steps }), rig.backend);
  await perform(cook, [{ type: 'carry', item: 'bread', to: BOARD }], CARRYING_TICKS);
  return cook;
}

async function grated(rig: Rig, cheese: string, path: readonly Point[]): Promise<CookRun> {
  const cook = await laidOut(rig, cheese);
  await perform(cook, [...path.map((at) => rub(at, true)), rub(path.at(-1)!, false)]);
  return cook;
}

/** The oven has been heated first. */
async function underTopHeat(cook: CookRun, seconds: number): Promise<void> {
  const switchOn: Command[] = [
    { type: 'oven.topHeat', on: true },
    { type: 'oven.dial', level: 8 },
    { type: 'carry', item: 'bread', to: TRAY },
  ];
  await perform(cook, switchOn, secondsToTicks(PREHEATING_SECONDS));
  const slideIn: Command[] = [
    { type: 'oven.door', open: true },
    { type: 'oven.tray', inside: true },
  ];
  await perform(cook, slideIn, SLIDING_TICKS);
  await perform(cook, [{ type: 'oven.door', open: false }], secondsToTicks(seconds));
}

async function massError(rig: Rig): Promise<number> {
  const cook = await laidOut(rig, 'cheddar');
  const random = randomStream(REFERENCE_SEED, 'grating');
  for (let move = 0; move < RANDOM_MOVES; move++) {
    const at = { x: random.between(0, 1), y: random.between(0, 1) };
    const isKnocked = random.whole(0, 9) === 0;
    await perform(
      cook,
      [isKnocked ? { type: 'grater.knock' } : rub(at, random.whole(0, 2) === 0)],
      10,
    );
  }
  const asShreds = await unitsLostBy(cheeseIn(cook), cook);
  await underTopHeat(cook, MELTING_SECONDS);
  return meltedOf(cheeseIn(cook)) === 1
    ? asShreds + (await unitsLostBy(cheeseIn(cook), cook))
    : NaN;
}

async function smearedShare(rig: Rig, degrees: number): Promise<number> {
  const { foods } = rig.tuning;
  const cheddar = { ...foods['cheddar']!, startKelvin: celsius(degrees) };
  const tuning = { ...rig.tuning, foods: { ...foods, cheddar } };
  const item = cheeseIn(await grated({ ...rig, tuning }, 'cheddar', rows(6, 0.6)));
  return countOf(item, SMEARED) / (countOf(item, SMEARED) + item.bits.length);
}

async function spreading(rig: Rig, cheese: string): Promise<number> {
  const cook = await grated(rig, cheese, A_PATCH);
  const area = async (): Promise<number> =>
    (await summaryOf(cook, cheeseIn(cook).faces[0], 'browning')).texels;
  const before = await area();
  await underTopHeat(cook, MELTING_SECONDS);
  return (await area()) / before;
}

async function shield(rig: Rig): Promise<number> {
  const cook = await grated(rig, 'cheddar', A_PATCH);
  await underTopHeat(cook, MELTING_SECONDS);
  const [bread, cheese] = await cook.backend.read([
    itemCalled('bread', cook)!.faces[0],
    cheeseIn(cook).faces[0],
  ]);
  const [onBread, covered] = [fieldOf(bread!, 'mask'), fieldOf(cheese!, 'mask')];
  const shadeWhere = (isUnder: boolean): number =>
    mean(
      [...fieldOf(bread!, 'browning')].filter(
        (_, texel) => onBread[texel]! > 0 && covered[texel]! > 0 === isUnder,
      ),
    );
  return shadeWhere(true) / shadeWhere(false);
}

async function ticksToMelt(cook: CookRun): Promise<number> {
  await underTopHeat(cook, 0);
  const { tick: start } = cook.kitchen;
  while (meltedOf(cheeseIn(cook)) < 1) {
    if (cook.kitchen.tick - start > secondsToTicks(LONGEST_SECONDS)) return NaN;
    await perform(cook, [], SEARCH_STEP_TICKS);
  }
  return cook.kitchen.tick - start;
}

async function gratedOverSlab(rig: Rig): Promise<number> {
  const shreds = await ticksToMelt(await grated(rig, 'cheddar', rows(8, 0.75)));
  const cook = await laidOut(rig, 'cheddar');
  await perform(cook, [{ type: 'carry', item: 'cheese', to: topOf({ id: 'bread' }) }]);
  return shreds / (await ticksToMelt(cook));
}

export const MEASURES: readonly Measure[] = [
  { id: 'grate.massError', must: equalTo(0), take: massError },
  {
    id: 'grate.smear',
    must: above(2),
    take: async (rig) =>
      (await smearedShare(rig, WARM_CELSIUS)) / (await smearedShare(rig, FRIDGE_CELSIUS)),
  },
  { id: 'melt.cheddar', must: above(1.5), take: (rig) => spreading(rig, 'cheddar') },
  { id: 'melt.halloumi', must: below(1.05), take: (rig) => spreading(rig, 'halloumi') },
  { id: 'melt.shield', must: below(0.5), take: shield },
  { id: 'melt.grated', must: below(0.6), take: gratedOverSlab },
];
