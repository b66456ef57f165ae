import type { Chore } from '../../../bots/bot.ts';
import { look, pause, type Reflex, type Script } from '../../../bots/script.ts';
import { eyesOn } from '../../../bots/watching.ts';
import { isReadyInside } from '../../../prompts/signs.ts';
import { TICK_SECONDS } from '../../../sim/clock.ts';
import { itemsSeen } from '../../../sim/glances.ts';
import { is } from '../../../sim/items/food.ts';
import type { Percept } from '../../../sim/percept.ts';
import { RULES } from '../rules/hob.ts';
import type { HobCommand, Wanted } from '../rules/state.ts';

export type Dish = Chore<Wanted>;

/** Past this a finger can tell no more, and each degree takes this share again of the time so far. */
const HOTTEST_FELT_CELSIUS = 84;
const OVERTIME_PER_DEGREE = 0.045;

export const dial = (level: number): HobCommand => ({ type: 'hob.dial', level });
export const lift = (up: boolean): HobCommand => ({ type: 'hob.lift', up });
export const { seenIn: hobIn, glance, until, whenever } = eyesOn(RULES);

/** Keeps a finger on it, if its middle is ordered and its juice will not tell. */
export function feeling({ wanted: { core, through }, food }: Dish): Reflex {
  const isNeeded = core !== undefined || (through === true && !is(food, 'flesh'));
  return whenever(() => isNeeded && !is(food, 'shell'), { type: 'hob.poke' });
}

export function isReady(dish: Dish, percept: Percept): boolean {
  return itemsSeen(dish, percept).every((item) => isReadyInside(dish.wanted, item));
}

/** Whether it feels as it would with a middle that was ordered this many degrees hotter. */
export function isOver(dish: Dish, degrees: number, percept: Percept): boolean {
  const { core = Infinity } = dish.wanted;
  if (core + degrees > HOTTEST_FELT_CELSIUS) return false;
  return isReady({ ...dish, wanted: { core: core + degrees } }, percept);
}

export function* overtime({ wanted: { core = 0 } }: Dish, sinceTick: number): Script {
  const degrees = core - HOTTEST_FELT_CELSIUS;
  if (degrees > 0)
    yield* pause(degrees * OVERTIME_PER_DEGREE * ((yield* look()).tick - sinceTick) * TICK_SECONDS);
}
