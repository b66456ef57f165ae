// In slice widths. The dresser's shelves are stepped, so that a camera which looks down sees them all.
import { Vector3 } from 'three/webgpu';

import { MOST_ON_A_SHELF, type Shelf } from '../../shelves.ts';

/** It is so far along that it stands last, where its shadow falls on no other station. */
export const MIDDLE_X = 18;
/** Room for one food. */
const PITCH = 1.12;
/** Between its sides. */
export const WIDTH = MOST_ON_A_SHELF * PITCH + 0.1;
export const SIDE_THICKNESS = 0.18;
export const [LEFT, RIGHT] = [MIDDLE_X - WIDTH / 2, MIDDLE_X + WIDTH / 2];
/** A table out of doors ends just behind this. */
export const BACK_Z = -0.8;
export const SHELF_DEPTH = 0.98;
export const RISE = 1.08;
const LOWEST = { y: 0.92, frontZ: 2.45 } as const;
const LONGEST_STEP = 0.6;
/** The strip along a shelf's edge that its foods are named on, and how far it leans back in radians. */
export const RAIL = { height: 0.26, lean: 0.4 } as const;
export const SIGN = { width: 1.3, height: 0.42 } as const;
/** A shelf that is not full has its foods further apart and larger, by up to these. */
const ROOMIEST = { pitch: 1.45, scale: 1.12 } as const;

export const COUNTER_SIZE = { width: 8.5, depth: 1.55, height: 0.12 } as const;
export const COUNTER_TOP = new Vector3(LEFT + COUNTER_SIZE.width / 2, COUNTER_SIZE.height, 3.42);
export const BIN_SIZE = { radius: 0.58, height: 0.92 } as const;
export const BIN_FOOT = new Vector3(RIGHT - 0.62, 0, 3.5);

export interface Place {
  readonly food: string;
  /** The middle of its prop's underside. */
  readonly at: Vector3;
  readonly scale: number;
}

export interface Tier {
  readonly name: string;
  /** Of its upper face, and of its front edge. */
  readonly y: number;
  readonly frontZ: number;
  readonly pitch: number;
  readonly places: readonly Place[];
  /** The middles of its rail and of the sign with its name. */
  readonly rail: Vector3;
  readonly sign: Vector3;
}

/** From the top. */
export function tiersOf(shelves: readonly Shelf[]): Tier[] {
  const steps = Math.max(shelves.length - 1, 1);
  const step = Math.min((LOWEST.frontZ - BACK_Z - SHELF_DEPTH) / steps, LONGEST_STEP);
  return shelves.map(({ name, foods }, index) => {
    const above = shelves.length - 1 - index;
    const [y, frontZ] = [LOWEST.y + above * RISE, LOWEST.frontZ - above * step];
    const pitch = Math.min((MOST_ON_A_SHELF * PITCH) / foods.length, ROOMIEST.pitch);
    const places = foods.map((food, nth) => ({
      food,
      at: new Vector3(MIDDLE_X + (nth - (foods.length - 1) / 2) * pitch, y, frontZ - 0.47),
      scale: Math.min(pitch / PITCH, ROOMIEST.scale),
    }));
    const rail = new Vector3(MIDDLE_X, y - 0.11, frontZ + 0.06);
    const sign = new Vector3(LEFT - SIDE_THICKNESS - SIGN.width / 2 - 0.06, y + 0.12, frontZ);
    return { name, y, frontZ, pitch, places, rail, sign };
  });
}
