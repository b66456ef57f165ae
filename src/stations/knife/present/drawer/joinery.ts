import type { BufferGeometry } from 'three/webgpu';

import { BRASS, matte, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { ellipsoid, roundedBox } from '../../../../render/modelling/shapes.ts';
import { BOX, MIDDLE_X, MIDDLE_Z, REACH, RIM_Y, TRAVEL, WALL_THICKNESS } from './dimensions.ts';

/** The painted front, which matches the room's cupboards. `y` and `z` are its middle. */
export const FRONT = { width: 4.54, height: 1.52, y: -0.23, z: BOX.front + 0.08 } as const;
const PAINT = satin([232, 224, 204]);
const OAK = satin([255, 250, 240]);
const END_GRAIN = satin([206, 180, 156]);
const BOX_HEIGHT = 1.3;
/** The sides run this far back, so that they never leave the cabinet. */
const SIDE_LENGTH = TRAVEL + 0.3;
const FINGER_JOINTS = 5;
const ACROSS = [0, Math.PI / 2, 0] as const;

function board(length: number, x: number, z: number): BufferGeometry {
  const shape = roundedBox([length, BOX_HEIGHT, WALL_THICKNESS], 0.035, 0.02);
  return part(shape, OAK, [x, RIM_Y - BOX_HEIGHT / 2, z]);
}

/** The ends of a cross board, where they show through a side. */
function fingerJoints(x: number, z: number): BufferGeometry[] {
  const pitch = BOX_HEIGHT / FINGER_JOINTS;
  return Array.from({ length: FINGER_JOINTS }, (_, index) => {
    const finger = roundedBox([WALL_THICKNESS, pitch / 2, WALL_THICKNESS + 0.006], 0.02);
    return part(finger, END_GRAIN, [x, RIM_Y + 0.003 - pitch * (index + 0.25), z], ACROSS);
  });
}

/** The boards that run across the drawer, for the timber material. */
export function crossBoards(): BufferGeometry {
  const length = BOX.right - BOX.left;
  const ends = [BOX.back + WALL_THICKNESS / 2, BOX.front - WALL_THICKNESS / 2];
  const corners = [BOX.left + WALL_THICKNESS / 2, BOX.right - WALL_THICKNESS / 2];
  return assemble([
    ...ends.map((z) => board(length, MIDDLE_X, z)),
    ...corners.flatMap((x) => ends.flatMap((z) => fingerJoints(x, z))),
  ]);
}

/** The sides and the divider. They lie along x for the grain's sake, and want a quarter turn. */
export function lengthwiseBoards(): BufferGeometry {
  const middle = SIDE_LENGTH / 2 - BOX.front;
  return assemble([
    board(SIDE_LENGTH, middle, BOX.left + WALL_THICKNESS / 2),
    board(SIDE_LENGTH, middle, BOX.right - WALL_THICKNESS / 2),
    board(BOX.front - BOX.back - 1.6 * WALL_THICKNESS, -MIDDLE_Z, REACH.x + WALL_THICKNESS / 2),
  ]);
}

export function paintedFront(): BufferGeometry {
  const { width, height, y, z } = FRONT;
  return assemble([
    part(roundedBox([width, height, 0.16], 0.03), PAINT, [MIDDLE_X, y, z]),
    part(roundedBox([width - 0.7, height - 0.6, 0.1], 0.03), PAINT, [MIDDLE_X, y, z + 0.08]),
    part(ellipsoid([0.07, 0.07, 0.14], 10), BRASS, [MIDDLE_X, y, z + 0.16]),
    part(ellipsoid([0.185, 0.185, 0.13], 20), BRASS, [MIDDLE_X, y, z + 0.28]),
  ]);
}

/** The dark opening that the drawer leaves. It masks the shut drawer that the room draws there. */
export function opening(): BufferGeometry {
  const { width, height, y, z } = FRONT;
  return part(roundedBox([width, height, 0.25], 0.01), matte([44, 33, 26]), [MIDDLE_X, y, z]);
}
