import { Vector3 } from 'three/webgpu';

// In slice widths, from the worktop under the middle of the cavity. The oven faces +z, and its
// front slopes back like a bureau's, so that a cook who looks down sees the whole tray.

/** Where the oven stands along the worktop. */
export const OVEN_X = 9.2;

export const BODY = { left: -1.74, right: 2.56, bottom: 0.15, top: 2.12, back: -1.66 } as const;
export const CAVITY = { reach: 1.5, floor: 0.42, back: -1.54 } as const;
export const RACK_Y = 0.58;

export const HINGE = new Vector3(0, 0.52, 1.22);
export const DOOR_LENGTH = 2.42;
/** How far the front leans back from upright, in radians. */
export const SLOPE = 0.915;
/** How far the cheeks stand proud of the middle of the door. */
export const CHEEK_PROUD = 0.07;
export const PANEL_X = (CAVITY.reach + BODY.right) / 2;
/** How far up the slope the dial is. */
export const DIAL_ALONG = 0.72;

export const TRAY_FLOOR_Y = 0.035;
export const TRAY_INSIDE = new Vector3(0, RACK_Y, -0.2);
/** Over the open door, with room to turn. */
export const TRAY_AT_DOOR = new Vector3(0, RACK_Y + 0.04, 2.3);
export const TRAY_ON_BENCH = new Vector3(-3.15, 0.06, 2.2);

/** A point `along` the slope from the hinge, and `out` from it. */
export function onSlope(x: number, along: number, out = 0): Vector3 {
  return new Vector3(x, along, out).applyAxisAngle(new Vector3(1, 0, 0), -SLOPE).add(HINGE);
}

/** Carries a point from the oven's axes to the room's. */
export function inRoom(point: Vector3): Vector3 {
  return point.clone().setX(point.x + OVEN_X);
}
