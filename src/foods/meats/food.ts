import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import type { Quality } from '../../sim/variation.ts';
import { type FoodFamily, MEAT } from '../family.ts';
import { rounded, strip } from '../outlines.ts';

const CHAR: Ramp = [
  [1.1, [40, 25, 20]],
  [1.3, [25, 20, 19]],
  [1.6, [18, 17, 17]],
];

// Each loses its pink before it takes colour, and inside the pink is gone once it is safe.
const SAUSAGE_RAMP: Ramp = [
  [0, [228, 150, 140]],
  [0.12, [224, 172, 142]],
  [0.25, [220, 156, 96]],
  [0.38, [204, 122, 54]],
  [0.5, [178, 90, 34]],
  [0.62, [146, 62, 24]],
  [0.75, [110, 42, 20]],
  [0.9, [70, 31, 20]],
  ...CHAR,
];

const SAUSAGE_INSIDE: Ramp = [
  [celsius(45), [206, 92, 100]],
  [celsius(62), [224, 132, 126]],
  [celsius(71), [222, 184, 152]],
  [celsius(100), [196, 156, 118]],
];

const BURGER_RAMP: Ramp = [
  [0, [196, 66, 70]],
  [0.07, [190, 104, 96]],
  [0.16, [178, 134, 110]],
  [0.3, [170, 114, 72]],
  [0.42, [154, 88, 46]],
  [0.55, [130, 64, 30]],
  [0.7, [98, 44, 23]],
  [0.9, [60, 31, 22]],
  ...CHAR,
];

const BURGER_INSIDE: Ramp = [
  [celsius(45), [170, 40, 52]],
  [celsius(62), [200, 96, 90]],
  [celsius(71), [176, 132, 106]],
  [celsius(100), [146, 108, 82]],
];

const CHOP_RAMP: Ramp = [
  [0, [230, 146, 140]],
  [0.12, [232, 196, 168]],
  [0.25, [230, 180, 116]],
  [0.38, [218, 148, 68]],
  [0.5, [194, 112, 42]],
  [0.62, [160, 78, 28]],
  [0.75, [118, 50, 22]],
  [0.9, [72, 33, 21]],
  ...CHAR,
];

const CHOP_INSIDE: Ramp = [
  [celsius(45), [212, 102, 112]],
  [celsius(62), [232, 152, 144]],
  [celsius(71), [238, 210, 184]],
  [celsius(100), [212, 186, 152]],
];

const CHOP = rounded([
  [0.02, 0.42],
  [0.16, 0.14],
  [0.52, 0.14],
  [0.8, 0.3],
  [0.99, 0.56],
  [0.92, 0.76],
  [0.56, 0.8],
  [0.16, 0.82],
]);

/** `share` is how far either may stray from the usual. */
function qualitiesOf(plural: string, share: number): Record<string, Quality> {
  return {
    thickness: {
      words: [`The ${plural} are thin`, `The ${plural} are thick`],
      scales: { thicknessMetres: share },
    },
    // Fat fries the outside, so fatty meat browns sooner.
    fat: {
      words: [`The ${plural} are lean`, `The ${plural} are fatty`],
      scales: { sugar: share, fat: share, drip: share },
    },
  };
}

const BROWNED = { browning: 0.52, through: true };
const CUT = {
  ...MEAT,
  count: 2,
  thicknessMetres: 0.022,
  startDryness: 0.5,
  sugar: 0.3,
  draw: 0.05,
  fat: 0.03,
  verbs: { fry: { ...BROWNED, browning: 0.48 }, grill: BROWNED, roast: BROWNED },
};

export const FAMILY: FoodFamily = {
  id: 'meats',
  foods: {
    sausages: {
      ...CUT,
      name: 'Sausages',
      noun: 'sausage',
      kind: 'sausage',
      qualities: qualitiesOf('sausages', 0.2),
      traits: ['flesh', 'unsafeRaw', 'rolls'],
      count: 3,
      outlines: [strip(0.5, 0.5, 0.48, 0, 0.27)],
      width: 1.11,
      room: { x: 7 / 15, y: 1 / 6 },
      ramp: SAUSAGE_RAMP,
      insideRamp: SAUSAGE_INSIDE,
      verbs: { ...CUT.verbs, deep_fry: BROWNED, boil: { through: true } },
    },
    burgers: {
      ...CUT,
      name: 'Burgers',
      noun: 'burger',
      kind: 'burger',
      qualities: qualitiesOf('burgers', 0.23),
      tool: 'spatula',
      outlines: [circle(GRID_MIDDLE, 0.47)],
      width: 0.888,
      room: { x: 23 / 48, y: 23 / 48 },
      ramp: BURGER_RAMP,
      insideRamp: BURGER_INSIDE,
    },
    chops: {
      ...CUT,
      name: 'Pork chops',
      noun: 'chop',
      kind: 'chop',
      qualities: qualitiesOf('chops', 0.18),
      outlines: [CHOP],
      width: 1.184,
      room: { x: 15 / 32, y: 11 / 32 },
      drip: 0.55,
      ramp: CHOP_RAMP,
      insideRamp: CHOP_INSIDE,
    },
  },
};
