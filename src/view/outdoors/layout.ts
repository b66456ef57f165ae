// In slice widths, in the room's axes: a table's top is y = 0.

export const GROUND_Y = -4;

/** From left to right. */
export type Span = readonly [left: number, right: number];
export const WIDEST_TABLE: Span = [-8, 8];
