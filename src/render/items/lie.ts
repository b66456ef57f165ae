// Poses of items, and the ways between them.
import { Euler, Plane, Quaternion, type Ray, Vector3 } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import { lerp, progress } from '../../engine/math/scalar.ts';
import { arch, smooth } from '../easing.ts';
import type { Pose } from '../pose.ts';
import type { SlotView } from '../station-view.ts';
import type { Spot } from './spots.ts';

/** How an item lies in the room: the middle of its underside, and its grid's width. */
export interface Lie extends Pose {
  readonly width: number;
}

export const LEVEL = new Quaternion();
/** How high an item is carried for each slice width that it goes, and at least and at most. */
const ARC = { slope: 0.4, lowest: 0.35, highest: 1.05 } as const;
/** It crosses between these shares of its journey, so that it leaves and lands from above. */
const CROSSING = [0.08, 0.9] as const;

export function along(turn: Quaternion, x: number, y: number, z: number): Vector3 {
  return new Vector3(x, y, z).applyQuaternion(turn);
}

/** The same, moved along its own upward axis. */
export function raised<Moved extends Pose>(pose: Moved, height: number): Moved {
  return { ...pose, position: along(pose.turn, 0, height, 0).add(pose.position) };
}

export function moved<Moved extends Pick<Pose, 'position'>>(pose: Moved, offset: Vector3): Moved {
  return { ...pose, position: pose.position.clone().add(offset) };
}

export function lieOn(
  { position, turn = LEVEL }: Pick<SlotView, 'position' | 'turn'>,
  spot: Spot,
): Lie {
  const own = new Quaternion().setFromEuler(new Euler(0, spot.yaw, spot.lean, 'YZX'));
  return {
    position: along(turn, spot.x, spot.y, spot.z).add(position),
    turn: own.premultiply(turn),
    width: spot.width,
  };
}

export function between(from: Lie, to: Lie, share: number): Lie {
  return {
    position: from.position.clone().lerp(to.position, share),
    turn: from.turn.clone().slerp(to.turn, share),
    width: lerp(from.width, to.width, share),
  };
}

/** Up, across and down, no lower than `clearY` in the middle. */
export function arc(from: Lie, to: Lie, clearY: number, share: number): Lie {
  const lie = between(from, to, smooth(share, ...CROSSING));
  const usual = ARC.slope * from.position.distanceTo(to.position);
  const overRim = clearY + ARC.lowest - (from.position.y + to.position.y) / 2;
  const height = Math.max(Math.min(usual, ARC.highest), ARC.lowest, overRim);
  lie.position.y += height * arch(progress(share, 0, 1));
  return lie;
}

/** The grid coordinates under a line of sight, on the unbounded plane of a floor. */
export function pointOnFloor(ray: Ray, floor: SlotView): Point | null {
  const { position, turn = LEVEL, width, depth = width } = floor;
  const plane = new Plane().setFromNormalAndCoplanarPoint(along(turn, 0, 1, 0), position);
  const hit = ray.intersectPlane(plane, new Vector3());
  if (!hit) return null;
  const { x, z } = hit.sub(position).applyQuaternion(turn.clone().invert());
  return { x: 0.5 + x / width, y: 0.5 - z / depth };
}
