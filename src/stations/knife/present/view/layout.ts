import { Vector3 } from 'three/webgpu';

// In slice widths. The jar and the bell crowd the plate, so that one close shot holds all three.

export const JAR_CENTRE = new Vector3(3.62, 0, 1.36);
export const NEAR_BELL_CENTRE = new Vector3(2.98, 0.27, 0.58);
/** Where the working part of the tool lies when it is put down, and its turn about y. */
export const TOOL_REST = { position: new Vector3(3.52, 0.008, 2.3), yaw: -1.2 } as const;
export const TOOL_REST_MIDDLE = new Vector3(3.68, 0.05, 2.7);
