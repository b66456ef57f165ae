/**
 * Render orders. Solid things are drawn before what they stand on, so that the depth test spares
 * the pixels that they cover. Overlays follow from back to front.
 */
export const LAYER = {
  topSlice: -2,
  lowerSlice: -1,
  props: 0,
  cloth: 1,
  room: 2,
  shadows: 3,
  halos: 4,
  wires: 5,
  glass: 6,
  /** One for each kind of wisp. */
  wisps: 7,
  haze: 10,
  alarm: 11,
} as const;
