// In slice widths. The drawer's own origin is the middle of the cutlery compartment's floor.

/** How far the compartment reaches each way from its middle. */
export const REACH = { x: 1.5, z: 0.95 } as const;
export const RIM_Y = 0.46;
/** Nothing can be lifted or thrown higher than this. */
export const CEILING_Y = 0.95;
export const WALL_THICKNESS = 0.12;
/** Radians above the horizontal that the camera looks in from. */
export const VIEW_PITCH = 1.2;
/** The front board stands off by the strip of floor that it hides, so nothing can lie unseen. */
export const FLOOR_FRONT_Z = REACH.z + RIM_Y / Math.tan(VIEW_PITCH);
/** The outer faces of the drawer's box. The part right of the compartment holds odds and ends. */
export const BOX = {
  left: -REACH.x - WALL_THICKNESS,
  right: 2.6,
  back: -REACH.z - WALL_THICKNESS,
  front: FLOOR_FRONT_Z + WALL_THICKNESS,
} as const;
export const MIDDLE_X = (BOX.left + BOX.right) / 2;
export const MIDDLE_Z = (BOX.back + BOX.front) / 2;
/** How far it slides out. */
export const TRAVEL = 2.7;
