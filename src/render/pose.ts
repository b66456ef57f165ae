import type { Quaternion, Vector3 } from 'three/webgpu';

/** Unturned, an item lies flat with its upper face toward +y and its grid's y toward -z. */
export interface Pose {
  readonly position: Vector3;
  readonly turn: Quaternion;
}
