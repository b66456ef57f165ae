// The glass that a food with the trait `dish` sits in.
import type { Item } from './item.ts';

/** The food is a disc about the middle of its grid, and the rim lies just outside it. */
export const DISH_RADIUS = 0.46;
/** The rim's parts, anticlockwise from the right. The dish's floor is one more part, after them. */
export const RIM_PARTS = 8;

export interface Crack {
  readonly tick: number;
  readonly part: number;
  readonly megapascals: number;
}

export function crackOf({ history }: Item): Crack | null {
  const { crackTick: tick, crackPart: part = 0, crackMegapascals: megapascals = 0 } = history;
  return tick === undefined ? null : { tick, part, megapascals };
}
