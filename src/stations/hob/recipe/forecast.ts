// What a step would do to a food's middle, from its real inside in a steady medium.
import { lerp } from '../../../engine/math/scalar.ts';
import { boilingPointAt, celsius } from '../../../heat/core.ts';
import { type Recipe, type Task, tasksBefore } from '../../../recipe/recipe.ts';
import type { Doneness } from '../../../scoring/cooking.ts';
import type { SharedStandards } from '../../../scoring/standards.ts';
import { secondsToTicks } from '../../../sim/clock.ts';
import {
  corePeak,
  type Exposure,
  newInside,
  settledPeaks,
  stepInside,
} from '../../../sim/items/inside.ts';
import { scorchingAt } from '../rules/vessel.ts';
import { type HobTuning, TUNING } from '../tuning.ts';
import type { Medium } from '../vessels.ts';

const STEP_TICKS = 15;
const STEPS_BETWEEN_FLIPS = 8;
/** The share of an earlier step's heat that is left by the time that the vessel is hot. */
const HEAT_KEPT = 0.7;
const BRISK_LEVEL = { oil: 6.7, metal: 7.7 };
const LONGEST_SECONDS = 64;
const GLASS_STEP_SECONDS = 0.25;

/** The kelvin that a task wants the middle to come to, if it cares. */
export function middleWanted(
  { wanted, portion }: Task<Doneness>,
  { through }: SharedStandards,
): number | null {
  if (wanted.core !== undefined) return celsius(wanted.core);
  return wanted.through ? portion.food.throughKelvin + through.full : null;
}

/** Where the middle comes to rest, after so long in a medium at some kelvin. On metal it is flipped often. */
function middleAfter(
  seconds: number,
  kelvin: number,
  { h, depth }: Medium,
  task: Task<Doneness>,
  recipe: Recipe,
): number {
  const food = task.portion.food.usual;
  const earlier = Math.max(
    food.startKelvin,
    ...tasksBefore(task, recipe).map((each) => middleWanted(each, recipe.tuning.judge) ?? 0),
  );
  const inside = newInside({ ...food, startKelvin: lerp(food.startKelvin, earlier, HEAT_KEPT) });
  const air: Exposure = { kelvin: recipe.place.ambientKelvin, h: recipe.tuning.cooking.stillAirH };
  const [lower, boiling] = [{ kelvin, h }, boilingPointAt(recipe.place.altitudeMetres)];
  const upper = depth > 0 ? lower : air;
  for (let step = 0; step * STEP_TICKS < secondsToTicks(seconds); step++) {
    const flipped = Math.floor(step / STEPS_BETWEEN_FLIPS) % 2 === 1;
    stepInside(inside, food, flipped ? [lower, upper] : [upper, lower], boiling, STEP_TICKS);
  }
  return Math.max(earlier, corePeak(settledPeaks(inside, food, air)));
}

/** How long it takes from the boil, which is the glass that is right for the usual one. */
export function secondsToBoil(task: Task<Doneness>, recipe: Recipe, { media }: HobTuning): number {
  const [wanted, boiling] = [
    middleWanted(task, recipe.tuning.judge) ?? 0,
    boilingPointAt(recipe.place.altitudeMetres),
  ];
  let seconds = LONGEST_SECONDS / 2;
  for (let change = seconds / 2; change >= GLASS_STEP_SECONDS; change /= 2)
    seconds += middleAfter(seconds, boiling, media.water, task, recipe) < wanted ? change : -change;
  return seconds;
}

/** Where the middle comes to rest if it is browned as briskly as a careful cook would. */
export function middleOnceBrowned(medium: Medium, task: Task<Doneness>, recipe: Recipe): number {
  const steps: Task<Doneness>[] = [...tasksBefore(task, recipe), task];
  const browning = Math.max(...steps.map(({ wanted }) => wanted.browning ?? 0));
  const { startDryness, drying, sugar } = task.portion.food.usual;
  const { dryingRate, browningRate } = recipe.tuning.cooking;
  const level = medium.depth > 0 ? BRISK_LEVEL.oil : BRISK_LEVEL.metal;
  const kelvin = recipe.place.ambientKelvin + level * TUNING.heat.kelvinPerLevel;
  const power = (level * TUNING.pattern.strength * (1 + medium.upperShare)) / 2;
  const toDry = (1 - startDryness) / (dryingRate * drying);
  const toBrown = browning / (browningRate * sugar * (1 + scorchingAt(kelvin, TUNING)));
  const seconds = browning && Math.min((toDry + toBrown) / power, LONGEST_SECONDS);
  return middleAfter(seconds, kelvin, medium, task, recipe);
}
