// Rind is points. They are shed by distance, so the speed of a stroke changes nothing.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import {
  depthInside,
  distanceBetween,
  type Outline,
  type Point,
} from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import { type Item, sidesOf } from '../../../sim/items/item.ts';
import type { Rind } from '../state.ts';
import { upperBits } from './slices.ts';

/** A slice holds no more. The rest stay on the blade. */
export const MOST_RIND_BITS = 96;
/** How far inside the outline a bit must land to stay on, in grid widths. */
const FOOTING = 0.025;

export interface Touch {
  readonly slice: Item;
  readonly outline: Outline;
  readonly at: Point;
  readonly reachTexels: number;
}

export function noRind(): Rind {
  return { onBlade: 0, owed: 0, reprieve: 0, dropped: 0 };
}

/** Lets go of `bits` more, a part of one or the whole, where the blade is over the slice. */
export function shedRind(rind: Rind, bits: number, scatter: number, touch: Touch): void {
  const { slice, outline, at, reachTexels } = touch;
  const canShed = (): boolean => rind.onBlade > 0 && slice.bits.length < MOST_RIND_BITS;
  if (!canShed() || depthInside(outline, at) < FOOTING) return;
  rind.owed += bits;
  while (rind.owed >= 1 && canShed()) {
    const random = randomStream(slice.seed, `rind ${rind.dropped++}`);
    const stray = (): number => (random.between(-scatter, scatter) * reachTexels) / GRID_SIZE;
    const strayed = { x: at.x + stray(), y: at.y + stray() };
    const { x, y } = depthInside(outline, strayed) < FOOTING ? at : strayed;
    slice.bits.push({ x, y, side: sidesOf(slice)[0], seed: random.word() });
    rind.owed--;
    rind.onBlade--;
  }
  rind.owed = Math.min(rind.owed, 1);
}

/** The share that survives is counted out and not drawn by lot, so a scrape is never unlucky. */
export function scrapeRind(rind: Rind, survival: number, reach: number, touch: Touch): void {
  const { slice, at, reachTexels } = touch;
  const picked = upperBits(slice).filter(
    (bit) => distanceBetween(bit, at) * GRID_SIZE <= reachTexels * reach,
  );
  rind.reprieve += picked.length * survival;
  rind.onBlade += Math.floor(rind.reprieve);
  rind.reprieve -= Math.floor(rind.reprieve);
  slice.bits = slice.bits.filter((bit) => !picked.includes(bit));
}
