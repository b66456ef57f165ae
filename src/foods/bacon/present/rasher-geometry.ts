import type { BufferGeometry } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { mean } from '../../../engine/math/scalar.ts';
import { withPoses } from '../../../render/modelling/morph.ts';
import type { Triple } from '../../../render/modelling/parts.ts';
import { loftGeometry, type Spot } from '../../../render/food/loft.ts';

// Lengths are in grid widths.

export const RASHER_THICKNESS = 0.014;
/** How far a crisp rasher's ruffles stand above and below its middle. */
export const RUFFLE_HEIGHT = 0.024;
const CRISP_SHARE = { length: 0.93, width: 0.86 } as const;

/** Where a rasher's middle lies across the grid. */
export function rowOf(outline: Outline): number {
  return mean(outline.map(({ y }) => y));
}

/** The lean shrinks and the fat does not, which throws the edges into waves. */
function shaped({ x, y, across, side }: Spot, row: number, crispness: number): Triple {
  const phase = row * 23;
  const along = x + 0.022 * Math.sin(x * 11 + phase);
  const wave = Math.sin(along * 27 + phase + across * 1.3);
  const frill = Math.sin(along * 58 - phase + across * 2.4) * across * across;
  const ruffle = RUFFLE_HEIGHT * (0.14 + 0.86 * crispness) * (0.72 * wave + 0.4 * frill);
  const meander = (0.006 + 0.009 * crispness) * Math.sin(x * 12 + phase * 1.7);
  const ragged = 0.004 * Math.sin(x * 41 + phase + across * 2) * (1 + crispness);
  const shrunk = (share: number): number => 1 - (1 - share) * crispness;
  const skew = 0.012 * across * Math.sin(phase);
  return [
    (x - 0.5) * shrunk(CRISP_SHARE.length) + skew,
    ruffle + (side * RASHER_THICKNESS * Math.min((0.5 - Math.abs(x - 0.5)) * 30, 1)) / 2,
    (row - y) * shrunk(CRISP_SHARE.width) + meander + ragged,
  ];
}

/** A raw rasher about its own middle, which can be blended into a crisp one. */
export function rasherGeometry(outline: Outline): BufferGeometry {
  const row = rowOf(outline);
  const pose = (crispness: number): BufferGeometry =>
    loftGeometry({ outline, sections: 84, columns: 10 }, (spot) => shaped(spot, row, crispness));
  return withPoses(pose(0), pose(1));
}
