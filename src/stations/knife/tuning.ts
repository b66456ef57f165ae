import type { Curve } from '../../engine/math/curve.ts';
import { celsius } from '../../heat/core.ts';
import type { Range } from '../../recipe/station.ts';
import { FLAT_PATTERN } from '../../sim/sources/pattern.ts';
import { alike, SHARE } from '../../sim/tuning.ts';
import type { Quality } from '../../sim/variation.ts';
import { CUTLERY, type Cutlery } from './cutlery.ts';
import { type Spread, type SpreadId, SPREADS } from './spreads.ts';

/** How a blade's angle becomes what it does. Rates are for each dab at the middle of the blade. */
const HANDLING = {
  /** A butter knife's pressure lying flat, and what it gains by standing on edge. */
  flatPressure: 0.045,
  anglePressure: 0.885,
  /** The share of its yield that a spread keeps, by the toast's temperature in kelvin. */
  yieldByToastKelvin: [
    [celsius(21), 1],
    [celsius(35), 0.83],
    [celsius(45), 0.7],
    [celsius(70), 0.5],
  ] as Curve,
  /** The thickness that a flat blade leaves, and the angle at which it would leave none. */
  flatThickness: 0.42,
  bareAngle: 0.66,
  /** The share of the way to that thickness gained in a dab: above yield, below it, and scraping. */
  flow: 0.22,
  drag: 0.016,
  scrapingFlow: 0.15,
  /** A spread that will not flow goes on in furrows this deep, however smooth the blade. */
  draggedFurrows: 0.9,
  /** A blade can be heaped to this many dips by what it picks up. */
  heapedDips: 1.5,
  /** Damage for each unit of pressure short of the yield. */
  tear: 0.004,
  /** The pressure × edge that crumb bears while being spread, and the damage for each unit over it. */
  crumbStrength: 0.62,
  crush: 0.0016,
  /** Browning lifted, just past the scraping angle and fully on edge. */
  gentleLift: 0.0068,
  fierceLift: 0.024,
  /** The browning that scraping stops at, in the same two cases. */
  gentleFloor: 0.55,
  fierceFloor: 0.1,
  /** Damage to pale crumb from a butter knife fully on edge, and the share of it when gentle. */
  gouge: 0.005,
  gentleGouge: 0.15,
  /** A blade sheds all its rind, at its present rate, in this many texels. */
  rindTexels: 110,
  /** The share of scraped rind that stays on the blade. */
  rindSurvival: 0.6,
  /** Within these shares of the blade's reach from its middle, a bit lands and is scraped up. */
  rindScatter: 0.42,
  rindPicking: 0.8,
};

export const TUNING = {
  spreads: SPREADS as Readonly<Record<SpreadId, Spread>>,
  cutlery: CUTLERY as Readonly<Record<string, Cutlery>>,
  handling: HANDLING,
  /** With the seconds of its time in a second of play. Fridge butter takes minutes to soften. */
  jar: { kilograms: 0.25, squareMetres: 0.024, timeScale: 5 },
  /** A slice that starts burnt. Long past done, it is much the same black all over. */
  burnt: {
    browning: 1.16,
    /** On a day whose ingredients vary, it has also caught in broad patches, and is only brown between. */
    patches: { browning: 1.11, blotches: 4, blotchDepth: 0.7 },
    qualities: {
      depth: {
        words: ['The toast has only just caught', 'The toast is burnt deep'],
        scales: { browning: 0.1 },
      } as Quality,
    },
    pattern: {
      ...FLAT_PATTERN,
      bands: 6,
      bandDepth: 0.02,
      blotches: 5,
      blotchDepth: 0.06,
      rimHeat: 0.96,
      rimWidth: 0.09,
    },
  },
  standards: {
    spread: {
      /** A texel with less than this share of the order on it is partly bare. */
      bareBelow: 0.3,
      /** Nobody is expected to spread the crust: this far in from the outline, in grid widths. */
      crustWidth: 0.035,
      /** The share of the face that is covered. */
      coverage: { weight: 14, full: 0.93, none: 0.4 },
      /** The same of the crust, where that is asked for. */
      edge: { weight: 6, full: 0.9, none: 0.55 },
      /** By what share of the order it is too thick. Too thin is allowed the same ratio. */
      thickness: { weight: 6, full: 0.35, none: 2 },
      crumb: { weight: 5, full: 0.003, none: 0.02 },
      /** The share of all that was laid which ran onto the plate. */
      spill: { weight: 5, full: 0.03, none: 0.1 },
      /** Of where two spreads meet, the share in which they are the wrong way up. */
      order: { weight: 8, full: 0.1, none: 0.6 },
    },
    rind: {
      /** R ÷ the R of chance. */
      scatter: { weight: 7, full: 1, none: 0.4 },
      /** The share of bites with a piece. */
      bites: { weight: 9, full: 1, none: 0.15 },
    },
    rescue: {
      char: { weight: 6, full: 0.05, none: 0.6 },
      crumb: { weight: 5, full: 0.025, none: 0.12 },
    },
  },
};

export type KnifeTuning = typeof TUNING;
export type Handling = typeof HANDLING;
export type Standards = KnifeTuning['standards'];

export const RANGES: Readonly<Record<string, Range>> = {
  ...alike(SHARE, 'runniness', 'film', 'soak', 'furrows', 'draggedFurrows'),
  ...alike(SHARE, 'flow', 'drag', 'scrapingFlow', 'rindSurvival', 'rindScatter', 'rindPicking'),
  bareBelow: { min: 0.05, max: 1 },
  startKelvin: { min: 240, max: 320 },
  kilograms: { min: 0.05, max: 5 },
  rind: { min: 0, max: 24, whole: true },
  reachTexels: { min: 1, max: 32, whole: true },
  pressure: { min: 0.1, max: 4 },
  load: { min: 0.005, max: 0.16 },
  anglePressure: { min: 0.1, max: 3 },
  bareAngle: { min: 0.1, max: 1 },
  rindTexels: { min: 10, max: 500 },
  'thickness.none': { min: 0, max: 4 },
  'scatter.full': { min: 0, max: 2 },
};
