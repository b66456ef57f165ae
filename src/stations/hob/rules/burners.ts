// Which burner is which. All else in these rules works on one of them, and never asks.
import { itemsIn } from '../../../sim/items/slot.ts';
import type { Scene, TickContext } from '../../../sim/state.ts';
import { type Cooktop, type HobCommand, type HobState, PAN } from './state.ts';

export const SECOND_PAN = 'hob.secondPan';

export const slotOf = ({ slot = PAN }: HobState): string => slot;
export const isPan = (slot: string): boolean => slot === PAN || slot === SECOND_PAN;

export function burnersOf(cooktop: Cooktop): HobState[] {
  return cooktop.second ? [cooktop, cooktop.second] : [cooktop];
}

export function inUse(cooktop: Cooktop): HobState {
  return (cooktop.usesSecond && cooktop.second) || cooktop;
}

export function notInUse(cooktop: Cooktop): HobState | undefined {
  return cooktop.usesSecond ? cooktop : cooktop.second;
}

/** The one that is not in use, if its pan is empty. */
export function spareBurner(cooktop: Cooktop, scene: Scene): HobState | undefined {
  const other = notInUse(cooktop);
  return other && itemsIn(slotOf(other), scene).length === 0 ? other : undefined;
}

/** `index` counts from 0. */
export const turnToBurner = (index: number): HobCommand => ({
  type: 'hob.burner',
  number: index + 1,
});

/** The hand lets go of whatever it held at the other. */
export function changeOver(cooktop: Cooktop, to: HobState, { events }: TickContext): void {
  const from = inUse(cooktop);
  if (from === to) return;
  if (from.hand) from.hand.down = false;
  cooktop.usesSecond = to === cooktop.second;
  events.push({ kind: 'changedPans' });
}
