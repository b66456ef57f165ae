import { isUnderWay } from '../../../sim/clock.ts';
import { distanceBetween, GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { refuse } from '../../../sim/events.ts';
import { type TickContext } from '../../../sim/state.ts';
import { baste } from './butter.ts';
import { cutFood, moveFood } from './food.ts';
import { exposeFood } from './pan-map.ts';
import type { HobSetup } from './setup.ts';
import { FURTHEST_FROM_MIDDLE, HOB_TICKS, type HobState, PEAK_SHIMMER } from './state.ts';
import { coolBy, holdsLiquid } from './vessel.ts';

/** A toss lets the air at the vessel, and drops cooler food back into it. */
const TOSS_COOLING_KELVIN = 70;
/** Over a flame a toss lifts the wok out of it. A flat hob keeps hold of the base. */
const FLAMELESS_TOSS = 0.3;
const LID_ON = 'The lid is on.';

/** Whether the food can be got at in the vessel. If not, it says why. */
function isToHand({ food, lidOn }: HobState, context: TickContext): boolean {
  if (food.place !== 'vessel') refuse(context, 'There is nothing in the pan.');
  else if (lidOn) refuse(context, LID_ON);
  return food.place === 'vessel' && !lidOn;
}

export function carryFood(
  hob: HobState,
  setup: HobSetup,
  inside: boolean,
  context: TickContext,
): void {
  const { food } = hob;
  const outside = food.place === 'board' || food.place === 'resting';
  if (inside ? !outside : food.place !== 'vessel') return;
  if (hob.lidOn) return refuse(context, LID_ON);
  if (inside && setup.medium.liquid && !holdsLiquid(hob.heat)) {
    return refuse(context, `That has no sides, so it holds no ${setup.medium.name.toLowerCase()}.`);
  }
  moveFood(food, inside ? 'entering' : 'leaving', context.tick);
}

export function slideFood(hob: HobState, setup: HobSetup, to: Point, context: TickContext): void {
  if (!isToHand(hob, context)) return;
  const share = Math.min(1, FURTHEST_FROM_MIDDLE / distanceBetween(GRID_MIDDLE, to));
  hob.food.at = {
    x: GRID_MIDDLE.x + (to.x - GRID_MIDDLE.x) * share,
    y: GRID_MIDDLE.y + (to.y - GRID_MIDDLE.y) * share,
  };
  exposeFood(hob, setup, context);
}

/** Many pieces are tossed, and come down somewhere else. */
export function flipFood(hob: HobState, setup: HobSetup, context: TickContext): void {
  const { food } = hob;
  if (!isToHand(hob, context) || isUnderWay(food.flipTick, HOB_TICKS.flip, context.tick)) return;
  food.flipped = !food.flipped;
  food.flipTick = context.tick;
  food.flips++;
  if (setup.food.loose && !holdsLiquid(hob.heat)) {
    const random = randomStream(context.seed, `toss ${food.flips}`);
    const stray = (): number => random.between(-FURTHEST_FROM_MIDDLE, FURTHEST_FROM_MIDDLE) / 2;
    food.at = { x: GRID_MIDDLE.x + stray(), y: GRID_MIDDLE.y + stray() };
    coolBy(hob.heat, TOSS_COOLING_KELVIN * (hob.source?.profile.flame ? 1 : FLAMELESS_TOSS));
    if (setup.vessels[hob.vessel]!.breathes && hob.shimmer >= PEAK_SHIMMER) {
      food.breaths++;
      context.events.push({ kind: 'wokBreathed' });
    }
  }
  exposeFood(hob, setup, context);
  context.events.push({ kind: 'flipped' });
}

export function basteFood(hob: HobState, context: TickContext): void {
  if (!isToHand(hob, context) || isUnderWay(hob.food.basteTick, HOB_TICKS.baste, context.tick))
    return;
  if (!hob.butter) return refuse(context, 'There is no butter in the pan.');
  if (hob.butter.stage === 'cold') return refuse(context, 'The butter has not melted.');
  baste(hob, hob.butter, context);
}

export function pokeFood({ food, lidOn }: HobState, context: TickContext): void {
  if (food.place === 'vessel' && lidOn) return refuse(context, LID_ON);
  food.pokeTick = context.tick;
}

export function saltFood(hob: HobState, setup: HobSetup, context: TickContext): void {
  const { food } = hob;
  if (!setup.hasSalt) return refuse(context, 'There is no salt out today.');
  if (food.salt) return refuse(context, 'It is salted already.');
  food.salt = food.place === 'board' ? 'early' : 'late';
  if (food.salt === 'early') cutFood(hob, setup, context);
  context.events.push({ kind: 'salted' });
}

export function portionFood(
  hob: HobState,
  setup: HobSetup,
  helpings: number,
  context: TickContext,
): void {
  if (hob.food.place !== 'board')
    return refuse(context, 'It is too late to change how much there is.');
  hob.food.helpings = Math.min(helpings, setup.food.helpings);
  cutFood(hob, setup, context);
}
