import { Vector3 } from 'three/webgpu';

// In slice widths. The jars and the bell crowd the plate, so that one close shot holds them all.

/** The later ones keep clear of the handle of a knife at work. */
export const JAR_CENTRES = [
  new Vector3(3.62, 0, 1.36),
  new Vector3(4.4, 0, 1.76),
  new Vector3(4.34, 0, 0.84),
  new Vector3(5.2, 0, 1.28),
  new Vector3(5.22, 0, 2.2),
  new Vector3(5.14, 0, 0.4),
  new Vector3(4.3, 0, -0.04),
  new Vector3(3.56, 0, 0.42),
];
export const JAR_RADIUS = 0.45;
/** Where the working part of the tool lies when it is put down, and its turn about y. */
export const TOOL_REST = { position: new Vector3(3.52, 0.008, 2.3), yaw: -1.2 } as const;
export const TOOL_REST_MIDDLE = new Vector3(3.68, 0.05, 2.7);

/** Where things are in this frame. */
export interface Bench {
  /** The middle of the face that is worked, or of where one would lie. */
  readonly face: Vector3;
  readonly bell: Vector3;
  readonly jars: readonly Vector3[];
}
