import { celsius } from '../../heat/core.ts';

export const TUNING = {
  /** How far the hand goes in a stroke, and how far from it a shred may land, in grid widths. */
  strokeGrids: 0.3,
  scatterGrids: 0.075,
  /** A block or a fruit is used up after this many strokes on a clean grater. */
  blockStrokes: 36,
  /** The share of cheddar that sticks to the grater: when cold, and more as it softens. */
  smear: { cold: 0.02, warm: 0.55 },
  softeningKelvin: { from: celsius(18), to: celsius(27) },
  /** The shreds that block every hole. */
  clogShreds: 30,
  /** A block warms toward the hand while it is rubbed, and otherwise toward the room. */
  hand: { kelvin: celsius(33), lagSeconds: 45 },
  roomLagSeconds: 90,
  fridge: { kelvin: celsius(5), seconds: 3 },
  /** A heap on the bare board is to be enough for this many square grid widths. */
  heapArea: 0.4,
  standards: {
    /** The share of enough that there is, where no part counts for more than enough. */
    cover: { weight: 6, full: 0.88, none: 0.25 },
    /** The Clark-Evans index against that of chance. */
    scatter: { weight: 2, full: 0.85, none: 0.5 },
    /** Shares: of the zested skin that is worn to the pith, and of all the shreds. */
    pith: { weight: 8, full: 0.05, none: 0.4 },
    spilt: { weight: 2, full: 0.3, none: 0.7 },
    smeared: { weight: 3, full: 0.12, none: 0.4 },
  },
};

export type GraterTuning = typeof TUNING;
