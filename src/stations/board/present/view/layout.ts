// Where things stand, in slice widths.
import { Vector3 } from 'three/webgpu';

import type { Point } from '../../../../engine/math/geometry.ts';

export const BOARD = {
  centre: new Vector3(-0.2, 0, 1.7),
  width: 2.5,
  depth: 1.9,
  height: 0.2,
} as const;
/** The middle of whatever is under the knife. */
export const MIDDLE = new Vector3(-0.36, BOARD.height, 1.66);

/** The food's grid, as it is drawn: how wide that is, and how high the food. */
export interface Bearings {
  readonly width: number;
  readonly height: number;
}

export function placeOf({ x, y }: Point, { width }: Bearings, height: number): Vector3 {
  return new Vector3((x - 0.5) * width, height, (0.5 - y) * width).add(MIDDLE);
}
