import { OUTLINE_POINTS_ACROSS } from '../../engine/fields/layout.ts';
import type { Op } from '../../engine/fields/ops.ts';
import { AMOUNT_ONE, amountOf, factorOf } from '../../engine/math/fixed.ts';
import { depthInside, type Outline } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';

/** Empties each surface, and cuts it to outlines in grid coordinates, or `margin` outside them. */
export function shapeOp(
  surfaces: readonly number[],
  outlines: readonly Outline[],
  startDryness: number,
  margin = 0,
): Op {
  const cells = OUTLINE_POINTS_ACROSS - 1;
  const depths: number[] = [];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const point = { x: column / cells, y: row / cells };
      const depth = Math.max(...outlines.map((outline) => depthInside(outline, point)));
      depths.push(factorOf(1 + clamp(depth + margin, -1, 1)));
    }
  }
  const dryness = Math.min(amountOf(startDryness), AMOUNT_ONE);
  return { kernel: 'shape', jobs: surfaces.map((surface) => ({ surface, dryness, depths })) };
}
