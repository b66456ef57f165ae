// Where the flame has been, which the prompts and the judge's advice go by.
import { distanceBetween, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import { TICK_SECONDS } from '../../sim/clock.ts';
import { addToHistory, countOf, type Item } from '../../sim/items/item.ts';
import type { TorchState } from './state.ts';

/** In grid widths. Within this of the middle, a flame does nothing for the edge. */
const MIDDLE_GRIDS = 0.25;
/** A flame that strays no further than this is on the same sugar. */
const STILL_GRIDS = 0.1;

/** For each tick of flame. */
export function noteFlame(torch: TorchState, item: Item): void {
  const key =
    distanceBetween(torch.at, GRID_MIDDLE) < MIDDLE_GRIDS ? 'flameInMiddle' : 'flameAtEdge';
  addToHistory(item, key, TICK_SECONDS);
  if (distanceBetween(torch.at, torch.lingering.at) > STILL_GRIDS)
    torch.lingering = { at: torch.at, seconds: 0 };
  torch.lingering.seconds += TICK_SECONDS;
  item.history['flameStill'] = Math.max(stillSeconds(item), torch.lingering.seconds);
}

/** The longest that it stood in one place. */
export function stillSeconds(item: Item): number {
  return countOf(item, 'flameStill');
}

/** Of all the flame that it has had. Null if it has had none. */
export function middleShare(item: Item): number | null {
  const [middle, edge] = [countOf(item, 'flameInMiddle'), countOf(item, 'flameAtEdge')];
  return middle + edge > 0 ? middle / (middle + edge) : null;
}
