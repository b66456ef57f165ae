/** Depths of juice are against a full fruit's, which is about 1. */
export const TUNING = {
  /** Of the part of the cone that bears on the fruit, in the cut face's widths. */
  coneRadius: 0.27,
  /** A wrist twists no faster than a hand that goes this many of those in a second. */
  wristGridsPerSecond: 0.85,
  /**
   * `presses` is the share of the juice that the cone takes in a second, down to `unpressed`. `tears`
   * is the share that a ridge takes for each width that the hand goes, down to `untorn`, and `scrapes`
   * the share of the pith, for each unit that the juice is short of `cushion`.
   */
  forces: {
    gentle: { presses: 0.3, unpressed: 0.85, tears: 2.6, untorn: 0.25, scrapes: 0, cushion: 0 },
    firm: { presses: 0.6, unpressed: 0.7, tears: 3.7, untorn: 0, scrapes: 1.8, cushion: 0.12 },
    hard: { presses: 2.5, unpressed: 0.45, tears: 9, untorn: 0, scrapes: 3, cushion: 0.55 },
  },
  /** For each share more juice than usual, a fruit gives it up this much faster. */
  ripeYielding: 3.5,
  /** A pip comes loose once the ridges have torn this many times at its place. */
  pipHold: 1.5,
  /** How far the hand is from the middle as juice starts to run down the outside, and when most does. */
  tipping: { from: 0.47, to: 0.66 },
  mostSpilt: 0.7,
  /** Amounts are shares of the juice in a half. */
  strainer: {
    holds: 0.3,
    drainsPerSecond: 0.19,
    /** It brims from this share of what it holds. */
    brimsFrom: 0.6,
    /** The share of what is squeezed that stays behind as pulp, and the pulp that would block it. */
    pulpShare: 0.05,
    blockingPulp: 0.16,
    /** The share of it that a pip blocks, and the least that is ever open. */
    pipBlocks: 0.03,
    leastOpen: 0.25,
    /** Of a flood: the share that misses the glass, and how much of it carries a pip over. */
    floodSpills: 0.4,
    floodPerPip: 0.025,
  },
  standards: {
    juice: { weight: 6, full: 0.78, none: 0.25 },
    pith: { weight: 8, full: 0.012, none: 0.05 },
    pips: { weight: 3, full: 0, none: 4 },
    spill: { weight: 3, full: 0.02, none: 0.2 },
    place: { weight: 4, full: 1, none: 0 },
  },
};

export type JuicerTuning = typeof TUNING;
