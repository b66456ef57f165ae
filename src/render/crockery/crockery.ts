// What food is served on. Each piece is downloaded with the food or the place that brings it.
import type { BufferGeometry } from 'three/webgpu';

/** It stands on the origin, within a radius of 1 slice width. */
export interface Crockery {
  /** For the prop material, or for the timber one if it `isWooden`. */
  shape(): BufferGeometry;
  readonly isWooden?: boolean;
  /** The height of its level floor, and the radius of that which food is laid out within. */
  readonly floorY: number;
  readonly well: number;
  readonly rimY: number;
  /** What an oval is stretched by, along x and z. */
  readonly stretch?: readonly [x: number, z: number];
}
