import { celsius } from '../../heat/core.ts';
import type { Varying } from '../../sim/variation.ts';

/** What a grill burns, as it differs from one try to the next. */
export interface Fuel extends Varying {
  /** Against the usual: how hot it burns, and how much heat it takes to catch. */
  readonly strength: number;
  readonly reluctance: number;
}

const FUELS: Readonly<Record<'coals' | 'gas', Fuel>> = {
  coals: {
    strength: 1,
    reluctance: 1,
    qualities: {
      damp: {
        words: ['The charcoal is bone dry', 'The charcoal is damp'],
        scales: { strength: -0.22, reluctance: 0.4 },
      },
    },
  },
  gas: {
    strength: 1,
    reluctance: 1,
    qualities: {
      pressure: {
        words: ['The burner runs low', 'The burner runs fierce'],
        scales: { strength: 0.3 },
      },
    },
  },
};

export const TUNING = {
  fuels: FUELS,
  /** What reaches food of the bed's heat, through a bar and between two. */
  onBar: 1.3,
  inGap: 0.86,
  /** The air in the bowl, as a share of the bed's mean heat: open, and with the lid trapping it. */
  openAir: 0.45,
  trappedAir: 1.15,
  /** Hot air cooks the inside, but has only this share of the coals' power to brown. */
  airBrowns: 0.03,
  /** Kelvin above the air for each unit of heat on the dial's scale, and W/m²K from that into food. */
  kelvinPerLevel: 25,
  h: 20,
  coals: {
    /** How far a hollow falls short of the deepest, for each unit of the fuel's unevenness. */
    lumpiness: 0.7,
    /** They go dark this many times sooner than they burn away. */
    depthOutlastsHeat: 5,
    /** They keep their heat this many times as long under the lid. */
    lidKeeps: 2,
    dousedSeconds: 2,
    /** The share that a rake takes with it. The rest are cinders, which keep the cool side warm. */
    grip: 0.88,
    /** The shares of their heat and depth that are kept, and of the dark ones that are lit. */
    fanned: { heatKept: 1, depthKept: 0.985, stoke: 0.3 },
    sprayed: { heatKept: 0.75, depthKept: 1, stoke: 0 },
  },
  flares: {
    /** On the dial's scale. Fat burns off quietly below this, and is fiercest above it. */
    level: { from: 3, to: 7 },
    seconds: 1.2,
    drainsSeconds: 1,
    /** Flames add this much heat for each unit of the fuel's flare gain. */
    heat: 0.45,
  },
  fire: {
    /** What the bed sends out for each unit of its mean level. */
    kilowattsPerLevel: 0.36,
    /** Fat with less heat than this beneath it stops giving off the vapour that burns. */
    feedingLevel: 1,
    /** Water makes a fat fire this many times the size, for so long. */
    thrown: { flame: 2, seconds: 3 },
    /** The water that dries off in a second. */
    dryingRate: 0.06,
    /** The share of heat that gets from one thing to the next. */
    passes: { openAir: 0.3, sideBySide: 0.8, throughCoals: 0.6, throughBowl: 0.082 },
    /** Ignition is in K, fuel in kJ, burn rate in kW, capacity in J/K and cooling in W/K. */
    charcoal: { ignition: celsius(350), burnRate: 0.75, capacity: 3.5, cooling: 0.8 },
    grease: { ignition: celsius(350), fuel: 40, burnRate: 2, capacity: 20, cooling: 0.9 },
    towel: { fuel: 6, burnRate: 0.4, hemKilograms: 0.008, cooling: 0.45 },
  },
  /** In a strong gust a flake lands on each piece so often. Its radius is in grid widths. */
  ash: { seconds: 0.5, radius: 0.12 },
  /** What settles on the upper side of food in a second, from each cause at its worst. */
  soot: {
    grease: 0.06,
    towel: 0.04,
    /** Fat that drips on the fire under the lid smoulders, after so long, by the heat beneath it. */
    trapped: 0.12,
    drippingSeconds: 1.5,
    trappedLevel: { from: 3, to: 5 },
    /** What one spray of water throws up from burning fat, all at once. */
    water: 0.35,
  },
  /** Against the water that puts a fire out: a towel takes one spray, and a bed three. */
  water: { onTowel: 1.5, onCoals: 0.42 },
  standards: {
    colour: { weight: 7, full: 0.07, none: 0.27 },
    sides: { weight: 3, full: 0.2, none: 0.55 },
    char: { weight: 4, full: 0.04, none: 0.3 },
    flares: { weight: 4, full: 0, none: 8 },
    ash: { weight: 4, full: 0.002, none: 0.15 },
    soot: { weight: 8, full: 0.03, none: 0.4 },
    water: { weight: 8, full: 0, none: 1 },
    towel: { weight: 6, full: 0, none: 0.3 },
  },
};

export type GrillTuning = typeof TUNING;
