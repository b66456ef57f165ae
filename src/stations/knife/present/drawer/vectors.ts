import type { Rotation, Vector } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three/webgpu';

export interface Pose {
  readonly position: Vector;
  readonly rotation: Rotation;
}

/** A line of sight in the drawer's axes. Its direction is a unit vector. */
export interface Sight {
  readonly origin: Vector;
  readonly direction: Vector;
}

export const ZERO: Vector = { x: 0, y: 0, z: 0 };

/** `from` plus `scale` times `step`. */
export function moved(from: Vector, step: Vector, scale = 1): Vector {
  return { x: from.x + step.x * scale, y: from.y + step.y * scale, z: from.z + step.z * scale };
}

export function distance(from: Vector, to: Vector): number {
  return Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
}

/** The same direction, no longer than `longest`. */
export function limited(vector: Vector, longest: number): Vector {
  return moved(ZERO, vector, Math.min(longest / distance(ZERO, vector), 1));
}

export function turned(vector: Vector, rotation: Rotation): Vector {
  return new Vector3().copy(vector).applyQuaternion(rotation);
}

/** Carries a point out of a piece's own axes. */
export function fromPiece(point: Vector, { position, rotation }: Pose): Vector {
  return moved(position, turned(point, rotation));
}

export function toPiece(point: Vector, { position, rotation }: Pose): Vector {
  const { x, y, z, w } = rotation;
  return turned(moved(point, position, -1), { x, y, z, w: -w });
}
