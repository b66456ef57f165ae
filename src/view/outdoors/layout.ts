// In slice widths, in the room's axes: a table's top is y = 0.

export const GROUND_Y = -4;
