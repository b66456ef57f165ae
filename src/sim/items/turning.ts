// How a verb's heat was shared between the two ways that an item can lie, end for end.
import { TICK_SECONDS } from '../clock.ts';
import { addToHistory, countOf, type Item } from './item.ts';

/** One way has had too much of the heat from this share up. */
const LOPSIDED_SHARE = 0.6;

/** For each tick of heat. */
export function noteHeat(item: Item, verb: string, isTurned: boolean, power: number): void {
  item.history[`${verb} began turned`] ??= Number(isTurned);
  addToHistory(item, `${verb} heat ${isTurned}`, power * TICK_SECONDS);
}

function heatShare(item: Item, verb: string, isTurned: boolean): number {
  const heat = (way: boolean): number => countOf(item, `${verb} heat ${way}`);
  return heat(isTurned) && heat(isTurned) / (heat(true) + heat(false));
}

/** Whether the way that it lies now has had more than its share. */
export function wantsTurning(item: Item, verb: string, isTurned: boolean): boolean {
  return heatShare(item, verb, isTurned) >= LOPSIDED_SHARE;
}

/** Null if it was turned at about the right time. */
export function turningFault(
  item: Item,
  verb: string,
): 'unturned' | 'turnedLate' | 'turnedEarly' | null {
  const began = countOf(item, `${verb} began turned`) === 1;
  if (heatShare(item, verb, !began) === 0) return 'unturned';
  if (wantsTurning(item, verb, began)) return 'turnedLate';
  return wantsTurning(item, verb, !began) ? 'turnedEarly' : null;
}
