import { Vector3 } from 'three/webgpu';

import type { Point } from '../../../../engine/math/geometry.ts';
import { GRATE_FLOOR } from '../../state.ts';

// In slice widths, in the station's axes. Food goes from left to right: board, fire, lee, plate.

/** The middle of the grate, on top of its bars. */
export const GRATE_CENTRE = new Vector3(-1.15, 0, 1.25);
/** The width of the bed's grid, which the grate fills. */
export const GRATE_WIDTH = GRATE_FLOOR.width;
export const GRATE_RADIUS = GRATE_WIDTH / 2;
export const RIM = { radius: 1.95, y: 0.1 } as const;
/** What the coals or the burner lie on. */
export const FLOOR = { radius: 1.8, y: -0.62 } as const;
/** How far the grate is above a worktop that the grill stands on. */
export const SUNK = 2;
export const GAS_INLET = new Vector3(0.2, -1, 2.3);
export const DIAL_CENTRE = new Vector3(0.3, 0, 3.33);

/** The side table's slats end short of the bowl, and never pass `right`. */
export const SIDE_TABLE = { left: -7.2, right: -2.1, back: 0.9, front: 4.1 } as const;
export const BOARD_TOP = new Vector3(-4.2, 0.13, 2.5);
export const BOARD_SIZE = { width: 1.55, depth: 2.9 } as const;
export const TOWEL_REST = new Vector3(-2.98, 0, 3.3);
/** These lie on the table, which indoors is lower than the grate. */
export const SPRAY_REST = new Vector3(1.45, 0, 0.2);
export const FAN_REST = new Vector3(1.62, 0.02, 3.3);
export const GRILL_BELL = new Vector3(2.5, 0.27, 0.1);

/** The place of a point of the bed's grid. */
export function onGrate({ x, y }: Point, height = 0): Vector3 {
  return new Vector3((x - 0.5) * GRATE_WIDTH, height, (0.5 - y) * GRATE_WIDTH).add(GRATE_CENTRE);
}

export function toBedGrid(place: Vector3): Point {
  const { x, z } = place.clone().sub(GRATE_CENTRE).divideScalar(GRATE_WIDTH);
  return { x: 0.5 + x, y: 0.5 - z };
}
