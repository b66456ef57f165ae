import { FLAT_PATTERN } from '../../sim/sources/pattern.ts';

export const TUNING = {
  pattern: { ...FLAT_PATTERN, strength: 0.85 },
  /** Kelvin above the room that the air settles at for each unit of output, with the door shut. */
  kelvinPerOutput: 26,
  /** The air's time constant with the door shut. */
  lagSeconds: 2.5,
  /** How many times faster heat leaves with the door open. */
  openDoorLoss: 3,
  /** From its air and walls into food, in W/m²K. */
  h: 25,
  /** On the dial's scale. A cooler oven cooks the inside, and browns nothing. */
  browningLevel: { from: 3, to: 4 },
  /** The element in the roof, on an upper face: its W/m²K, and its browning against the air's. */
  topHeat: { h: 60, browns: 0.15 },
  standards: {
    colour: { weight: 6, full: 0.05, none: 0.25 },
    evenness: { weight: 2, full: 0.15, none: 0.28 },
    char: { weight: 2, full: 0.02, none: 0.25 },
    /** Of a food with a skin, in place of char: the shares that have blistered and collapsed. */
    blister: { weight: 2, full: 0.95, none: 0.5 },
    collapse: { weight: 3, full: 0.02, none: 0.3 },
    /** Of cheese, on its upper face: its colour, how far it has melted, and the shares blistered and burnt. */
    melt: {
      colour: { weight: 6, full: 0.08, none: 0.3 },
      melted: { weight: 4, full: 0.95, none: 0.2 },
      blistered: { weight: 2, full: 0.1, none: 0 },
      char: { weight: 3, full: 0.12, none: 0.5 },
    },
    /** The browning over which a skin comes to be blistered, and over which food chars or collapses. */
    blisterBand: 0.1,
    band: 0.2,
    /** The browning at which that can be called burnt. */
    burntFrom: 1.2,
  },
};

export type OvenTuning = typeof TUNING;
