// One unit is a slice's width, 11 cm. The worktop is y = 0, x runs right and z toward the cook.

export const WALL_Z = -1.75;
export const WORKTOP_FRONT_Z = 4.3;
export const WORKTOP_THICKNESS = 0.38;
/** Far enough each way that no shot sees the room end. */
export const ROOM_REACH = 100;
export const SHELF_Y = 3.35;
