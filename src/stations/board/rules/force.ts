// Sawing cuts where pressing crushes (Atkins, Xu and Jeronimidis, 2004).
import type { Food } from '../../../sim/items/food.ts';
import type { BoardTuning } from '../tuning.ts';
import type { Stroke } from './state.ts';
import type { Work } from './work.ts';

/** How far the blade has slid for each length that it has to sink: ξ. */
export function slicePush({ slidGrids }: Stroke, { whole, gridMetres }: Work): number {
  return (slidGrids * gridMetres) / whole.thicknessMetres;
}

/** In newtons for each metre of blade. Friction acts along the blade's way, so only its downward part is left. */
export function pushFor(ratio: number, food: Food, { plain, friction, edge }: BoardTuning): number {
  const eased = 1 / (1 + ratio * ratio);
  return (
    edge *
    (food.toughness ?? plain.toughness) *
    ((1 - friction) * eased + friction * Math.sqrt(eased))
  );
}

function strengthOf({ crushStrength }: Food, { plain }: BoardTuning): number {
  return crushStrength ?? plain.crushStrength;
}

/** The share of a push that the food cannot bear. */
export function squashAt(ratio: number, food: Food, tuning: BoardTuning): number {
  const push = pushFor(ratio, food, tuning);
  return push > 0 ? Math.max(0, 1 - strengthOf(food, tuning) / push) : 0;
}

export function wantsSawing(food: Food, tuning: BoardTuning): boolean {
  return squashAt(0, food, tuning) > 0;
}

/** How far the blade has sunk by sawing alone. At 1 it is through, with no harm done. */
export function sunkAt(ratio: number, food: Food, tuning: BoardTuning): number {
  const borne = Math.min(tuning.restingLoad, strengthOf(food, tuning));
  const [atFirst, now] = [pushFor(0, food, tuning), pushFor(ratio, food, tuning)];
  return now <= borne ? 1 : (1 / now - 1 / atFirst) / (1 / borne - 1 / atFirst);
}
