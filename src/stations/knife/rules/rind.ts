// Rind is points. They are shed by distance, so the speed of a stroke changes nothing.
import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import {
  depthInside,
  distanceBetween,
  type Outline,
  type Point,
} from '../../../engine/math/geometry.ts';
import { randomStream } from '../../../engine/math/random.ts';
import type { Rind } from './state.ts';

/** A slice holds no more. The rest stay on the blade. */
const MOST_RIND_BITS = 96;
/** A bit lands within this share of the blade's reach from its middle. */
const SCATTER = 0.42;
/** How far inside the outline a bit must land to stay on, in grid widths. */
const FOOTING = 0.025;
const PICKING_REACH = 0.8;

export interface Touch {
  readonly at: Point;
  readonly reachTexels: number;
  readonly outline: Outline;
  readonly seed: number;
}

export function noRind(): Rind {
  return { onBlade: 0, owed: 0, reprieve: 0, dropped: 0, bits: [] };
}

/** Lets go of `bits` more, a part of one or the whole, where the blade is over the slice. */
export function shedRind(
  rind: Rind,
  bits: number,
  { at, reachTexels, outline, seed }: Touch,
): void {
  if (
    rind.onBlade === 0 ||
    rind.bits.length >= MOST_RIND_BITS ||
    depthInside(outline, at) < FOOTING
  )
    return;
  rind.owed += bits;
  while (rind.owed >= 1 && rind.onBlade > 0 && rind.bits.length < MOST_RIND_BITS) {
    const random = randomStream(seed, `rind ${rind.dropped++}`);
    const stray = (): number => (random.between(-SCATTER, SCATTER) * reachTexels) / GRID_SIZE;
    const strayed = { x: at.x + stray(), y: at.y + stray() };
    const { x, y } = depthInside(outline, strayed) < FOOTING ? at : strayed;
    rind.bits.push({ x, y, seed: random.word() });
    rind.owed--;
    rind.onBlade--;
  }
  rind.owed = Math.min(rind.owed, 1);
}

/** The share that survives is counted out and not drawn by lot, so a scrape is never unlucky. */
export function scrapeRind(rind: Rind, survival: number, { at, reachTexels }: Touch): void {
  const spared = rind.bits.filter(
    (bit) => distanceBetween(bit, at) * GRID_SIZE > reachTexels * PICKING_REACH,
  );
  rind.reprieve += (rind.bits.length - spared.length) * survival;
  rind.onBlade += Math.floor(rind.reprieve);
  rind.reprieve -= Math.floor(rind.reprieve);
  rind.bits = spared;
}
