export const TUNING = {
  /** The drawer's air, and from that into the food in W/m²K. It is too cool to cook anything. */
  drawer: { celsius: 62, h: 30 },
};
export type PassTuning = typeof TUNING;
