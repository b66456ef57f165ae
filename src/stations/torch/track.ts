// Where the flame has been, which the prompts and the judge's advice go by.
import { distanceBetween, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import type { Item } from '../../sim/items/item.ts';
import { spellsOf } from '../../sim/items/spells.ts';
import type { TorchState } from './state.ts';

/** In grid widths. Within this of the middle, a flame does nothing for the edge. */
const MIDDLE_GRIDS = 0.25;
/** A flame that strays no further than this is on the same sugar. */
const STILL_GRIDS = 0.1;

/** With the flame in the middle, at the edge, and standing in one place for longer than it has before. */
const { note, secondsOf } = spellsOf<'middle' | 'edge' | 'still'>('torch');

/** For each tick of flame. */
export function noteFlame(torch: TorchState, item: Item): void {
  note(item, distanceBetween(torch.at, GRID_MIDDLE) < MIDDLE_GRIDS ? 'middle' : 'edge');
  if (distanceBetween(torch.at, torch.lingering.at) > STILL_GRIDS)
    torch.lingering = { at: torch.at, seconds: 0 };
  torch.lingering.seconds += TICK_SECONDS;
  if (torch.lingering.seconds > stillSeconds(item)) note(item, 'still');
}

/** The longest that it stood in one place. */
export function stillSeconds(item: Item): number {
  return secondsOf(item, 'still');
}

/** Of all the flame that it has had. Null if it has had none. */
export function middleShare(item: Item): number | null {
  const [middle, edge] = [secondsOf(item, 'middle'), secondsOf(item, 'edge')];
  return middle + edge > 0 ? middle / (middle + edge) : null;
}
