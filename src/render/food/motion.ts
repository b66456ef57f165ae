import { type FoodState, HOB_TICKS } from '../../stations/hob/rules/state.ts';
import { lerp, progress } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';

/** The shares of a poke by which the finger is fully in, and at which it lets go. */
const POKE_SHARES = { pressed: 0.25, released: 0.5 } as const;
const DENT = {
  raw: { depth: 1, recoveryTicks: 95 },
  wellDone: { depth: 0.1, recoveryTicks: 4 },
} as const;

/** How much of the last flip is done, 0..1. */
export function flipShare({ flipTick }: FoodState, tick: number): number {
  return flipTick === null ? 1 : progress(tick - flipTick, 0, HOB_TICKS.flip);
}

/** How far over the food is: a whole number at rest, and odd with its back uppermost. */
export function halfTurns(food: FoodState, tick: number): number {
  return (food.flipped ? 0 : 1) + smooth(flipShare(food, tick), 0.05, 0.95);
}

/** The depth of the last poke's dent, where 1 is the deepest that raw food takes. */
export function dentDepth({ pokeTick, firmness }: FoodState, tick: number): number {
  if (pokeTick === null) return 0;
  const age = tick - pokeTick;
  const pressed = smooth(age, 0, HOB_TICKS.poke * POKE_SHARES.pressed);
  const sinceRelease = Math.max(age - HOB_TICKS.poke * POKE_SHARES.released, 0);
  const recoveryTicks = lerp(DENT.raw.recoveryTicks, DENT.wellDone.recoveryTicks, firmness);
  const depth = lerp(DENT.raw.depth, DENT.wellDone.depth, firmness);
  return depth * pressed * Math.exp(-sinceRelease / recoveryTicks);
}
