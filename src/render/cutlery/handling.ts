import { Euler, Quaternion, type Object3D, type Vector3 } from 'three/webgpu';

import { arch } from '../easing.ts';
import type { Pose } from '../pose.ts';

/** Radians about y, and then lifting the handle, and then about the handle. */
export function pose(position: Vector3, yaw: number, lift = 0, roll = 0): Pose {
  return { position, turn: new Quaternion().setFromEuler(new Euler(roll, yaw, lift, 'YZX')) };
}

/** Puts a tool `share` of the way from its rest to its use, over an arc of a height. */
export function bring(tool: Object3D, rest: Pose, use: Pose, share: number, arc = 0.7): void {
  tool.position.lerpVectors(rest.position, use.position, share).y += arc * arch(share);
  tool.quaternion.slerpQuaternions(rest.turn, use.turn, share);
}

/** Where a point of a thing is, as that is now placed and turned. */
export function onPosed({ position, quaternion }: Object3D, point: Vector3): Vector3 {
  return point.applyQuaternion(quaternion).add(position);
}
