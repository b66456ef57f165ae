import { Vector3 } from 'three/webgpu';

// In slice widths, in the room's axes. The hob stands left of the plate, with its dial between them.

/** The middle of the burner, on the hob's top. */
export const BURNER = new Vector3(-1.8, 0.4, 0.35);
/** From the burner to the left, back and front edges of the hob, and to its right edge. */
export const HOB_REACH = 1.68;
export const HOB_RIGHT = 2.72;

/** From the first burner to a second, with all that belongs to it. */
export const TO_SECOND = new Vector3(-(HOB_REACH + HOB_RIGHT), 0, 0);

export const DIAL_CENTRE = new Vector3(2.1, 0.24, 0.72).add(BURNER);
/** How far the dial leans back from upright, in radians. */
export const DIAL_SLOPE = 1.05;
export const SPOON_REST = new Vector3(2.14, 0.03, -0.3).add(BURNER);

export const BOARD_TOP = new Vector3(-2.35, 0.13, 3.15);
export const TOOL_REST = new Vector3(-0.65, 0.03, 3.6);
export const BUTTER_DISH = new Vector3(0.1, 0, 2.58);
export const SALT_PIG = new Vector3(1.42, 0, -0.6);
export const SAND_GLASS = new Vector3(1.45, 0, 0.2);
/** No day has both this and the glass. */
export const CLOTH_REST = new Vector3(1.45, 0, 0.35);
export const GAS_INLET = new Vector3(0.6, 0.2, 1.4);
export const ALARM = { x: -0.15, y: 0.75 } as const;

const SPARE_PITCH = 2.8;

/** Where a spare vessel or the lid stands. They go in a row to the left of the hob. */
export function sparePlace(index: number): Vector3 {
  return new Vector3(-4.95 - SPARE_PITCH * index, 0, 2.85);
}
