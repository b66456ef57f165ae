// Where things stand, in slice widths.
import { Vector3 } from 'three/webgpu';

import type { Point } from '../../../../engine/math/geometry.ts';

export const BOARD = {
  centre: new Vector3(-0.42, 0, 1.7),
  width: 2.9,
  depth: 2.1,
  height: 0.2,
} as const;
/** The middle of whatever is under the knife. */
export const MIDDLE = new Vector3(-0.36, BOARD.height, 1.66);
export const TRAY = { centre: new Vector3(-2.72, 0, 1.6), radius: 0.76, floor: 0.05 } as const;

/** The food's grid, as it is drawn: how wide that is, and how high the food. */
export interface Bearings {
  readonly width: number;
  readonly height: number;
}

export function placeOf({ x, y }: Point, { width }: Bearings, height: number): Vector3 {
  return new Vector3((x - 0.5) * width, height, (0.5 - y) * width).add(MIDDLE);
}
