// What is poured: that none is lost, how it spreads, what tilting does, and how long an egg is right for.
import { fieldOf, type SurfaceWords } from '../../../engine/fields/layout.ts';
import { AMOUNT_ONE, READING_ONE } from '../../../engine/math/fixed.ts';
import { GRID_MIDDLE } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { sum } from '../../../engine/math/scalar.ts';
import { CookRun } from '../../../game/cook-run.ts';
import {
  below,
  between,
  equalTo,
  type Measure,
  perform,
  planFor,
  type Rig,
  summaryOf,
} from '../../../measures/measure.ts';
import type { Day } from '../../../recipe/day.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import type { Command } from '../../../sim/commands.ts';
import { become } from '../../../sim/items/becoming.ts';
import { unitsIn } from '../../../sim/items/film.ts';
import { foodOf } from '../../../sim/items/item.ts';
import { filmOn, noted, yolkSet } from '../../../sim/items/liquid.ts';
import { settledPeaks } from '../../../sim/items/inside.ts';
import { inAir } from '../../../sim/items/slot.ts';
import { liveStation } from '../../../sim/station.ts';
import { lapOf } from '../prompts/signs.ts';
import { RULES } from '../rules/hob.ts';
import { handAt, HOB_TICKS, PAN } from '../rules/state.ts';

const EGG_DAY = 36;
const MIDDLE_DIAL = 6;
const WARMING_TICKS = secondsToTicks(6);
const MOVES = 1000;
const TILTING = { lap: lapOf(0.36), ticksEach: 8, laps: 3 };
/** The seconds after the pour began at which a radius is taken. */
const SPREADING_SECONDS = [10, 30, 120] as const;
const HUPPERT = 1 / 8;
const WATCHING = { everyTicks: 15, seconds: 35 };

const dial = (level: number): Command => ({ type: 'hob.dial', level });

/** With one liquid just arrived in the pan, which is cold or has been warmed on a dial. */
async function overThePan(rig: Rig, day: Partial<Day>, level: number): Promise<CookRun> {
  const cook = new CookRun(planFor(rig, EGG_DAY, day), rig.backend);
  const item = cook.kitchen.items[0]!;
  if (foodOf(item, cook).becomes?.['crack']) become(item, 'crack', cook);
  await perform(cook, [dial(level)], level > 0 ? WARMING_TICKS : 1);
  await perform(cook, [{ type: 'carry', item: item.id, to: PAN }], HOB_TICKS.entering + 1);
  return cook;
}

const pouring = (food: string): Partial<Day> => ({
  items: { a: food },
  steps: [{ do: 'fry', item: 'a' }],
});
const filmOf = ({ kitchen }: CookRun): number => filmOn(kitchen.items[0]!)!;

async function wordsOf(cook: CookRun): Promise<SurfaceWords> {
  return (await cook.backend.read([filmOf(cook)]))[0]!;
}

async function emptyLadle(cook: CookRun): Promise<void> {
  const { seconds } = liveStation(RULES, cook).setup.tuning.film.ladle;
  await perform(cook, [handAt(GRID_MIDDLE, true)], secondsToTicks(seconds));
}

async function circlePan(cook: CookRun): Promise<void> {
  for (let lap = 0; lap < TILTING.laps; lap++)
    for (const at of TILTING.lap) await perform(cook, [handAt(at, true)], TILTING.ticksEach);
  await perform(cook, [handAt(GRID_MIDDLE, false)], 1);
}

/** A hand that goes anywhere, down or up, until the ladle is empty and then on the pan. */
async function massError(rig: Rig): Promise<number> {
  const cook = await overThePan(rig, pouring('thin_batter'), 3);
  const random = randomStream(1, 'pours');
  for (let move = 0; move < MOVES; move++) {
    const at = { x: random.between(0, 1), y: random.between(0, 1) };
    // Rarely down at first, so that the pours are spread among hundreds of moves.
    await perform(cook, [handAt(at, random.whole(0, MOVES) < move)], 1);
  }
  return Math.abs(unitsIn(await wordsOf(cook)) - noted(cook.kitchen.items[0]!, 'ladled'));
}

/** The rules may not call `Math.log`. This is the series of 2·artanh, which is good to a part in 10¹² for these ratios. */
function logOf(ratio: number): number {
  const x = (ratio - 1) / (ratio + 1);
  let [total, power] = [0, x];
  for (let odd = 1; odd < 60; odd += 2, power *= x * x) total += power / odd;
  return 2 * total;
}

async function exponent(rig: Rig): Promise<number> {
  const cook = await overThePan(rig, pouring('batter'), 0);
  const began = cook.kitchen.tick;
  await emptyLadle(cook);
  const radii: number[] = [];
  for (const seconds of SPREADING_SECONDS) {
    await perform(cook, [], began + secondsToTicks(seconds) - cook.kitchen.tick);
    const { texels } = await summaryOf(cook, cook.kitchen.items[0]!.faces[0], 'mask');
    radii.push(Math.sqrt(texels / Math.PI));
  }
  const slopes = [1, 2].map(
    (nth) =>
      logOf(radii[nth]! / radii[nth - 1]!) /
      logOf(SPREADING_SECONDS[nth]! / SPREADING_SECONDS[nth - 1]!),
  );
  return slopes.reduce((far, slope) =>
    Math.abs(slope - HUPPERT) > Math.abs(far - HUPPERT) ? slope : far,
  );
}

/** A crêpe, once it has set. */
async function crepe(rig: Rig, isCircled: boolean): Promise<CookRun> {
  const cook = await overThePan(rig, pouring('thin_batter'), MIDDLE_DIAL);
  const began = cook.kitchen.tick;
  await emptyLadle(cook);
  if (isCircled) await circlePan(cook);
  await perform(cook, [], began + secondsToTicks(20) - cook.kitchen.tick);
  return cook;
}

async function tilt(rig: Rig): Promise<number> {
  const stdevOf = async (isCircled: boolean): Promise<number> => {
    const cook = await crepe(rig, isCircled);
    return (await summaryOf(cook, filmOf(cook), 'depth')).stdev;
  };
  return (await stdevOf(true)) / (await stdevOf(false));
}

async function movedOnceSet(rig: Rig): Promise<number> {
  const cook = await crepe(rig, true);
  const before = fieldOf(await wordsOf(cook), 'depth').slice();
  await circlePan(cook);
  const after = fieldOf(await wordsOf(cook), 'depth');
  return (
    (sum([...before].map((depth, texel) => Math.abs(depth - after[texel]!))) * READING_ONE) /
    AMOUNT_ONE
  );
}

/** By the judge's own standards, with the yolk as it would come to be on the plate. */
async function eggWindow(rig: Rig): Promise<number> {
  const cracked = {
    items: { a: 'egg' },
    steps: [
      { do: 'crack', item: 'a' },
      { do: 'fry', item: 'a' },
    ],
  };
  const cook = await overThePan(rig, cracked, MIDDLE_DIAL);
  const { standards } = liveStation(RULES, cook).setup.tuning;
  const [egg] = cook.kitchen.items;
  let ticks = 0;
  for (let look = 0; look < secondsToTicks(WATCHING.seconds); look += WATCHING.everyTicks) {
    await perform(cook, [], WATCHING.everyTicks);
    const yolk = yolkSet(settledPeaks(egg!.inside, foodOf(egg!, cook), inAir(cook)));
    if (yolk > standards.yolk.full) break;
    if (noted(egg!, 'set') >= standards.set.full) ticks += WATCHING.everyTicks;
  }
  return ticks / secondsToTicks(1);
}

export const FILM_MEASURES: readonly Measure[] = [
  { id: 'pour.massError', must: equalTo(0), take: massError },
  { id: 'pour.exponent', must: between(0.1, 0.15), take: exponent },
  { id: 'pour.tilt', must: below(0.6), take: tilt },
  { id: 'pour.set', must: equalTo(0), take: movedOnceSet },
  { id: 'egg.window', must: between(4, 15), take: eggWindow },
];
