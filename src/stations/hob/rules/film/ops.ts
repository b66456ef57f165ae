// The ops that pour a film and set it.
import { GRID_SIZE } from '../../../../engine/fields/layout.ts';
import type { Op } from '../../../../engine/fields/ops.ts';
import { AMOUNT_ONE, amountOf, FACTOR_ONE } from '../../../../engine/math/fixed.ts';
import type { Point } from '../../../../engine/math/geometry.ts';
import { clamp } from '../../../../engine/math/scalar.ts';

/** The limit that the kernel states. */
const MOST_INSULATION = 64;

/** The column or the row at a share of the grid's width. */
export function texelAt(share: number): number {
  return clamp(Math.floor(share * GRID_SIZE), 0, GRID_SIZE - 1);
}

/** How many texels a stream of this radius lands on. */
export function texelsUnder(radius: number): number {
  let texels = 0;
  for (let up = -radius; up <= radius; up++)
    texels += 2 * Math.floor(Math.sqrt(radius * radius - up * up)) + 1;
  return texels;
}

/** Adds `depth` readings to each texel within `radius` texels, 0..15, of a point of the grid. */
export function ladleOp(surface: number, at: Point, radius: number, depth: number): Op {
  return {
    kernel: 'ladle',
    jobs: [{ surface, x: texelAt(at.x), y: texelAt(at.y), radius, depth }],
  };
}

/** Sets up to a depth of it, by the heat map of the face that is against the heat. */
export function congealOp(surface: number, face: number, depth: number, insulation: number): Op {
  const job = {
    surface,
    face,
    setting: Math.min(amountOf(depth), AMOUNT_ONE),
    insulation: Math.round(clamp(insulation, 0, MOST_INSULATION) * FACTOR_ONE),
  };
  return { kernel: 'congeal', jobs: [job] };
}
