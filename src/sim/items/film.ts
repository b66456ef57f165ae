// A thin film, such as batter or melted cheese, on a surface of the kind `film`. Its `depth` flows
// over the ground that its mask marks out, and the part of that depth which is `firm` stays put.
import { fieldOf, type SurfaceWords } from '../../engine/fields/layout.ts';
import type { Op } from '../../engine/fields/ops.ts';
import {
  AMOUNT_ONE,
  amountOf,
  FACTOR_ONE,
  factorOf,
  READING_ONE,
} from '../../engine/math/fixed.ts';
import type { Point } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';

export const NO_TILT: Point = { x: 0, y: 0 };

/** Long links spread a film fast, and lengths with no common factor leave no grain in it. */
const STRIDES = [3, 2, 4, 1] as const;
const MOST_MOBILITY = 1024;
const AMOUNTS_IN_READING = AMOUNT_ONE / READING_ONE;

export interface Flow {
  /**
   * The share of a difference in height that crosses a link in a step, where the runny depth is 1.
   * It goes with the cube of that depth, up to a third. From 0 to 1,024.
   */
  readonly mobility: number;
  /** How far the ground falls in a texel along each axis of the film's grid, as a depth. */
  readonly tilt?: Point;
  /** The lengths of the links in texels, 1..4, taken in turn. With `[1]` a film creeps, and is finest. */
  readonly strides?: readonly number[];
}

/** One step. `step` counts them, so that neither axis always goes first. */
export function flowOps(surface: number, flow: Flow, step: number): Op[] {
  const { tilt = NO_TILT, strides = STRIDES } = flow;
  const stride = strides[step % strides.length]!;
  const mobility = Math.round(clamp(flow.mobility, 0, MOST_MOBILITY) * FACTOR_ONE);
  const first = Math.floor(step / strides.length) % 2;
  return [first, 1 - first].map((alongY, back) => {
    const drop = Math.round(clamp((alongY ? tilt.y : tilt.x) * stride, -1, 1) * AMOUNT_ONE);
    return { kernel: 'flow', jobs: [{ surface, back, alongY, stride, mobility, drop }] };
  });
}

/** Makes the masks of some surfaces the shape of the film, wherever it is deeper than `thinnest`. */
export function coverOp(surfaces: readonly number[], film: number, thinnest: number): Op {
  const edge = { film, thinnest: amountOf(thinnest), slope: factorOf(1) };
  return { kernel: 'cover', jobs: surfaces.map((surface) => ({ surface, ...edge })) };
}

/** All that has been poured onto it, spilt or not, in readings. A double holds it exactly. */
export function unitsIn(film: SurfaceWords): number {
  const lying = fieldOf(film, 'depth').reduce((total, depth) => total + depth, 0);
  return lying / AMOUNTS_IN_READING + fieldOf(film, 'spilt')[0]!;
}
