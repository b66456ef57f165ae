export const TUNING = {
  /** Of the flame's hot spot, in the food's grid widths. */
  flameRadius: 0.24,
  /** What the flame does to the inside of a food, taken over the whole of its face. */
  flameKelvin: 1400,
  h: 4,
  /** What the full flame puts into a part of the dish that it plays on. */
  dishWatts: 60,
  /** Each part of the rim, and the base: its kilograms, and the W/K that it loses. */
  dish: { rim: { mass: 0.0033, h: 0.55 }, base: { mass: 0.02, h: 0.25 }, linkWattsPerKelvin: 0.02 },
  /** The custard passes this share of the flame down to the dish's floor. */
  throughCustard: 0.6,
  /** In flame radii. A part of the rim feels the whole flame, and then none of it. */
  reach: { from: 0.75, to: 1.5 },
  /** The share of its strength at which the glass starts to tick. */
  ticksFrom: 0.55,
  standards: {
    colour: { weight: 6, full: 0.06, none: 0.26 },
    evenness: { weight: 4, full: 0.28, none: 0.55 },
    char: { weight: 3, full: 0.02, none: 0.2 },
    crack: { weight: 8, full: 0, none: 1 },
  },
};

export type TorchTuning = typeof TUNING;
