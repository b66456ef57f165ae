// Where the juicer's things stand, in slice widths.
import { Vector3 } from 'three/webgpu';

/** The foot of the stand. */
export const STAND = new Vector3(-0.72, 0, 1.25);
/** Heights are above the worktop. */
export const DISH = { radius: 0.6, floorY: 1.16, rimY: 1.33 };
export const CONE = { radius: 0.27, height: 0.5 };
/** The spout's bearing, in radians from the right toward the cook, and how far out its lip is. */
export const SPOUT = { bearing: 0.2, reach: 0.86, lipY: 1.13 };

export function fromStand(reach: number, bearing: number, y: number): Vector3 {
  return new Vector3(reach * Math.cos(bearing), y, reach * Math.sin(bearing)).add(STAND);
}

export const LIP = fromStand(SPOUT.reach, SPOUT.bearing, SPOUT.lipY);
export const GLASS = fromStand(SPOUT.reach + 0.14, SPOUT.bearing, 0);
/** Where the other half rests, and the tray that fruit waits on. */
export const REST = { centre: new Vector3(-1.62, 0.05, 1.85), radius: 0.5 };
export const TRAY = { centre: new Vector3(-2.45, 0.07, 0.55), width: 2, depth: 1.15 };
export const PUDDLE = new Vector3(-0.55, 0.006, 1.95);
export const PITCH = 0.56;
