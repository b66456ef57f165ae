export const TUNING = {
  /** The share of its flame that a bottle still gives as the last of its gas goes. */
  lastGasp: 0.5,
  drill: {
    strokeJoules: 16,
    tipKilograms: 0.0002,
    tinderKilograms: 0.00005,
    /** From the spindle's tip to the tinder, and from that to still air. */
    contactWattsPerKelvin: 0.5,
    lossWattsPerKelvin: 0.045,
  },
  /** It comes for this much smell, and has had enough after so many bites. */
  gull: { faintestAroma: 0.05, mostBites: 3 },
  neighbour: { smoke: { from: 0.03, to: 0.25 }, lagSeconds: 1.2, speaksFrom: 0.7 },
  /** By the bites that it took. */
  standards: { gull: { weight: 9, full: 0, none: 3 } },
};

export type OutdoorsTuning = typeof TUNING;
