import { celsius } from '../../heat/core.ts';
import { FLAT_PATTERN } from '../../sim/sources/pattern.ts';
import type { Varying } from '../../sim/variation.ts';
import { MEDIA, type Vessel, VESSELS } from './vessels.ts';

export interface Knob extends Varying {
  readonly melting: number;
}

/** A level is the vessel's heat on the dial's scale: 3.2 is boiling water, and 6.5 frying oil. */
export const TUNING = {
  vessels: VESSELS as Readonly<Record<string, Vessel>>,
  media: MEDIA,
  pattern: { ...FLAT_PATTERN, strength: 0.92, blotches: 7, blotchDepth: 0.05 },
  heat: {
    /** An empty vessel settles this far above the room for each unit of output. */
    kelvinPerLevel: 25,
    lossWattsPerKelvin: 11.25,
    /** From the vessel into a kilogram or more of what it holds. */
    mediumWattsPerKelvin: 400,
    /** Seconds of the vessel's time in a second of play. */
    timeScale: 30,
    /** The share of its loss that is left under a lid. */
    lidLoss: 0.6,
    /** The heat capacity, in J/K, at which a vessel halves its hob's blotches. */
    smoothingCapacity: 1500,
    /** Dry food still draws this share of what wet food does. */
    dryDraw: 0.4,
    /** Nothing browns below this, which is why nothing browns in water. */
    browningKelvin: { from: celsius(112), to: celsius(150) },
    /** Past searing, food browns up to `fullScorch` times faster again. */
    scorchingKelvin: { from: celsius(200), to: celsius(270) },
    fullScorch: 2.2,
    /** In oil cooler than this, steam stops keeping the oil out. */
    crispKelvin: celsius(160),
    /** A shimmer builds over the first of these, and gives way to smoke over the second. */
    shimmerLevel: { from: 4, to: 8.75 },
    pastPeakLevel: { from: 8.75, to: 10.5 },
    /** What a toss costs over a flame. A flat hob keeps hold of the base, and loses only a share. */
    tossKelvin: 70,
    flamelessToss: 0.3,
    /** How far from the middle tossed pieces fall. */
    tossGrids: 0.1,
  },
  butter: {
    /** The dose at which each stage begins: the level, summed over seconds. */
    from: { cold: 0, melting: 6, foaming: 32, noisette: 74, burnt: 89 },
    smokingDose: { from: 89, to: 114 },
    /** Food that has landed draws the heat, and the butter takes this share of its dose. */
    shieldedDose: 0.4,
    /** Whoever bastes as the last sign of noisette reaches them is in time: about half a second. */
    graceDose: 1.5,
    /** This far before or after noisette, butter has none of its taste. */
    fadingDose: 5,
    /** What a spoonful adds. It brings pale patches as far as the ceiling, and the pan must do the rest. */
    spoonful: { cold: 0, melting: 0, foaming: 0.08, noisette: 0.38, burnt: 0.2 },
    ceiling: 0.5,
    /** The radius that a spoonful covers. */
    spoonGrids: 0.62,
    burntBitterness: 0.5,
    /** How long a knob takes to come to a foam, against the usual one. From there on all are alike. */
    knob: {
      melting: 1,
      qualities: {
        warmth: {
          words: ['The butter for the pan is fridge-cold', 'The butter for the pan is soft'],
          scales: { melting: -0.7 },
        },
      },
    } as Knob,
  },
  /** A pool spits from `spitsFrom`, and food moved `clearGrids` has left it. `flareGrids` is a radius. */
  fat: {
    spitsFrom: 0.65,
    clearGrids: 0.08,
    flarePerSecond: 4,
    flareLoad: 0.25,
    flareHeat: 2,
    flareGrids: 0.13,
  },
  flavours: {
    /** A toss this far short of the flicker lays on no smoke. */
    nearPeakShimmer: 0.1,
    /** The share of its salt and smoke that food loses to water. */
    washedPerSecond: 0.08,
  },
  film: {
    /** Nothing sets below the first of these, and at the second a food sets at its own pace. */
    settingKelvin: { from: celsius(62), to: celsius(160) },
    /** The pace of setting trails the pan by this long, and so goes on once the food is out. */
    settingLagSeconds: 1.2,
    /** Scrambled egg warms all through as it sets, and is this hot once it all has. */
    curdKelvin: celsius(88),
    /** A wet side that is turned onto the metal sets this many times as fast. */
    flippedPace: 1.5,
    /** Any less deep is only a wet mark. */
    thinnest: 0.015,
    ladle: { seconds: 1.5, radiusTexels: 10 },
    /** The hand starts to tilt the pan, and has it at its steepest, so far from the middle. The fall is a depth in a texel. */
    tilting: { grids: { from: 0.08, to: 0.35 }, fall: 0.18, lagSeconds: 0.15 },
    /** Batter thins as it is sheared, and so runs this many times as freely at the steepest tilt. */
    shearThinning: 12,
    /** `wetting` is the dryness that the underside loses for each grid width of a stroke. */
    spatula: { radiusTexels: 14, grip: 0.7, wetting: 0.3 },
    /** What is still runny is thrown about by a flip: for so long, so much more freely, and down such a fall. */
    splat: { seconds: 0.5, runniness: 40, fall: 0.12 },
    /** The share of it that may be runny at a flip, with no harm done. */
    runnyBorne: { egg: 0.15, curds: 1, cake: 0.5, sheet: 0.15 },
  },
  /** The thickest that each gives, 0..1. */
  smoke: { scorching: 0.35, flare: 0.6, butter: 0.7 },
  /** Foam stands a centimetre high for so many watts of steam, and higher by a factor under a lid. */
  foam: { wattsPerCentimetre: 260, underLid: 2, lagSeconds: 5, spillPerSecond: 0.03 },
  standards: {
    colour: { weight: 6, full: 0.06, none: 0.26 },
    sides: { weight: 3, full: 0.1, none: 0.4 },
    char: { weight: 3, full: 0.02, none: 0.25 },
    ends: { weight: 8, full: 0.15, none: 0.3 },
    baste: { weight: 6, full: 1, none: 0 },
    bitter: { weight: 1, full: 0.02, none: 0.3 },
    rest: { weight: 9, full: 0.15, none: 0.8 },
    salt: { weight: 9, full: 1, none: 0 },
    breaths: { weight: 6, full: 5, none: 0 },
    grease: { weight: 11, full: 0.1, none: 0.45 },
    helpings: { weight: 2, full: 1, none: 0.4 },
    /** By the share that has set, of a white or a pancake, and of a yolk. */
    set: { weight: 8, full: 0.95, none: 0.65 },
    yolk: { weight: 8, full: 0.4, none: 0.8 },
    wholeYolk: { weight: 4, full: 1, none: 0 },
    /** By how far the underside's browning is from `aim`, and the share of curds that has set. */
    lace: { weight: 5, aim: 0.34, full: 0.24, none: 0.44 },
    creamy: { weight: 8, aim: 0.78, full: 0.11, none: 0.28 },
    /** By the share of what has set that was stirred, and by the browning of scrambled egg. */
    curds: { weight: 10, full: 0.55, none: 0.15 },
    tan: { weight: 4, full: 0.08, none: 0.35 },
    /** By the share that was runny at the flip, past what it can bear. */
    flip: { weight: 12, full: 0, none: 0.2 },
    ladleful: { weight: 6, full: 0.9, none: 0.4 },
    round: { weight: 6, full: 0.93, none: 0.6 },
    /** By the standard deviation ÷ the mean of the depth, all over the pan. */
    thin: { weight: 10, full: 0.5, none: 0.95 },
    /** By the seconds for which food that is not to be basted lay in it. */
    burntButter: { weight: 4, full: 1.5, none: 8 },
    spill: { weight: 4, full: 0.005, none: 0.15 },
  },
};

export type HobTuning = typeof TUNING;
