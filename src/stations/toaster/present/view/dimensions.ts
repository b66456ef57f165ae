// In slice widths. The slot is centred on x = 0, z = 0, and the toaster faces +z.

export const BODY = { left: -1.04, right: 1.5, bottom: 0.13, front: 0.46 } as const;
/** Half the width of the glass. */
export const WINDOW_REACH = 0.7;
export const SILL_Y = 0.4;

/** Of the grid that the wires and a slice share. */
export const GRID_WIDTH = 1.2;
/** Where v = 0 of a lowered slice's grid is. */
const GRID_BOTTOM_Y = 0.41;
const LIP_V = 0.86;

export function heightOfGrid(v: number): number {
  return GRID_BOTTOM_Y + v * GRID_WIDTH;
}

export const LIP_Y = heightOfGrid(LIP_V);
export const LOWERED_SLICE_Y = heightOfGrid(0.5);
export const CARRIAGE_TRAVEL = 0.4;
/** With its centre above this, a slice is out of the slot whichever way it is turned. */
export const CLEAR_Y = LIP_Y + 0.64;

/** The middle of the control panel, to the right of the glass. */
export const PANEL_X = (WINDOW_REACH + BODY.right) / 2 - 0.005;
export const DIAL_Y = 0.5;
export const LEVER_Y = { down: 0.95, up: 1.27 } as const;

/** From one slice to the next in a long toaster, which grows to the left. */
const PLACE_PITCH = 1.36;

export const placeX = (place: number): number => -place * PLACE_PITCH;

/** Of each of so many places. */
export function placeXs(places: number): number[] {
  return Array.from({ length: places }, (_, place) => placeX(place));
}

/** How much longer it is than a toaster for one slice. */
export const extraLength = (places: number): number => (places - 1) * PLACE_PITCH;
