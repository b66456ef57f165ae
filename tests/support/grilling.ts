import { rakingLeft } from '../../src/stations/grill/bot/fire.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { usualPlan } from './cooking.ts';

export const windbreak = (up = true) => ({ type: 'outdoors.windbreak', up });
export const grillLid = (on) => ({ type: 'grill.lid', on });
export const toSide = (side, piece = null) => ({ type: 'grill.side', piece, side });
export const takeAll = { type: 'grill.take', piece: null };
export const pouredCoals = [{ type: 'grill.light' }, 6, { type: 'grill.pour' }, 0.1];
export const rakedCoals = [...pouredCoals, ...rakingLeft(), 1.5];

/** A grill day with fewer pieces, which is quicker to cook, and the reference ingredients. */
export function grillPlan(number, pieces = 1, seed = 1) {
  const day = dayNumbered(number);
  const [[name, { food }]] = Object.entries(day.items);
  return usualPlan({ ...day, items: { [name]: { food, count: pieces } } }, seed);
}
