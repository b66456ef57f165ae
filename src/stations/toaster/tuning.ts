import type { HeatPattern } from '../../sim/sources/pattern.ts';
import type { Varying } from '../../sim/variation.ts';

export interface ToasterGear extends Varying {
  readonly name: string;
  /** Whether the slice can be seen while it toasts. */
  readonly glassSides: boolean;
  /** The id of its heat source. */
  readonly source: string;
  readonly pattern: HeatPattern;
  /** What a slice gets for each unit of output. Cold walls take some, and warm ones add their own. */
  readonly wallGain: number;
}

const WALLS = {
  wallGain: 1,
  qualities: {
    warmth: {
      words: ['The toaster is stone cold', 'The toaster is still warm'],
      scales: { wallGain: 0.3 },
    },
  },
} as const;

const WIRES: HeatPattern = {
  strength: 0.82,
  bands: 6,
  bandDepth: 0.05,
  blotches: 5,
  blotchDepth: 0.08,
  lip: 0.83,
  pastLip: 0.68,
  rimHeat: 0.76,
  rimWidth: 0.09,
};

const TOASTERS = {
  glass_toaster: {
    ...WALLS,
    name: 'Glass toaster',
    glassSides: true,
    source: 'toaster_element',
    pattern: WIRES,
  },
  quartz_toaster: {
    ...WALLS,
    name: 'Quartz toaster',
    glassSides: true,
    source: 'quartz_element',
    pattern: {
      ...WIRES,
      bandDepth: 0.02,
      blotchDepth: 0.03,
      lip: 0.9,
      pastLip: 0.85,
      rimHeat: 0.85,
    },
  },
  cheap_toaster: {
    ...WALLS,
    name: 'Cheap toaster',
    glassSides: false,
    source: 'cheap_toaster_element',
    pattern: {
      strength: 0.92,
      bands: 4,
      bandDepth: 0.07,
      blotches: 3,
      blotchDepth: 0.06,
      lip: 0.86,
      pastLip: 0.75,
      rimHeat: 0.8,
      rimWidth: 0.09,
    },
  },
} satisfies Record<string, ToasterGear>;

export const TUNING = {
  toasters: TOASTERS,
  /** The wires and walls as a slice feels them: kelvin above the room for each unit of output. */
  kelvinPerOutput: 110,
  /** From those into the slice, in W/m²K. */
  h: 12,
  /** A slice never drops into quite the same spot twice: up to this many texels either way. */
  seatingPlayTexels: 1.5,
  standards: {
    colour: { weight: 6, full: 0.05, none: 0.25 },
    evenness: { weight: 2, full: 0.2, none: 0.45 },
    char: { weight: 2, full: 0.01, none: 0.25 },
    /** By the °C of the coolest slice. */
    warmth: { weight: 1, full: 45, none: 25 },
  },
};

export type ToasterTuning = typeof TUNING;
