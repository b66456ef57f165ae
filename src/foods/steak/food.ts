import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { type FoodFamily, MEAT } from '../family.ts';
import { rounded } from '../outlines.ts';

const SIRLOIN = rounded([
  [0.04, 0.42],
  [0.2, 0.2],
  [0.55, 0.24],
  [0.84, 0.17],
  [0.98, 0.42],
  [0.9, 0.74],
  [0.55, 0.83],
  [0.16, 0.76],
]);

/** A red that is paler than any crust, then grey, and from there every stop is darker than the last. */
const STEAK_RAMP: Ramp = [
  [0, [196, 60, 62]],
  [0.07, [186, 96, 88]],
  [0.15, [172, 134, 112]],
  [0.3, [170, 116, 72]],
  [0.4, [160, 98, 54]],
  [0.5, [143, 75, 37]],
  [0.6, [121, 55, 27]],
  [0.7, [98, 42, 22]],
  [0.8, [78, 36, 22]],
  [0.9, [56, 31, 23]],
  [1.1, [35, 25, 22]],
  [1.3, [22, 20, 19]],
  [1.6, [18, 17, 17]],
];

const INSIDE_RAMP: Ramp = [
  [celsius(42), [118, 26, 44]],
  [celsius(48), [134, 28, 44]],
  [celsius(53), [174, 42, 48]],
  [celsius(57.5), [200, 78, 70]],
  [celsius(62.5), [202, 120, 108]],
  [celsius(67), [186, 126, 106]],
  [celsius(72), [166, 120, 98]],
  [celsius(95), [138, 94, 70]],
];

const THIN_OR_THICK = ['The steak is on the thin side', 'The steak is on the thick side'] as const;

const BEEF = {
  ...MEAT,
  noun: 'steak',
  kind: 'steak',
  outlines: [SIRLOIN],
  width: 1.35,
  room: { x: 0.46, y: 0.32 },
  ramp: STEAK_RAMP,
  insideRamp: INSIDE_RAMP,
  browned: 'seared',
  coreNames: [
    [0, 'rare'],
    [55, 'medium-rare'],
    [60, 'medium'],
    [66, 'well done'],
  ],
  unsuited: { boil: 'a boiled steak is a grey thing that nobody orders' },
} as const;

export const FAMILY: FoodFamily = {
  id: 'steak',
  foods: {
    sirloin: {
      ...BEEF,
      name: 'Sirloin',
      tool: 'spatula',
      thicknessMetres: 0.024,
      timeScale: 34,
      fat: 0.11,
      // A thick piece draws the heat from its own outside, so its crust is as much slower as its middle.
      qualities: {
        thickness: {
          words: THIN_OR_THICK,
          scales: { thicknessMetres: 0.25, draw: 0.35, drying: -0.35, sugar: -0.35 },
        },
      },
      verbs: {
        fry: { browning: 0.6 },
        grill: { browning: 0.56, core: 54 },
        roast: { browning: 0.5, core: 54 },
      },
    },
    thick_steak: {
      ...BEEF,
      name: 'Thick steak',
      thicknessMetres: 0.032,
      fat: 0.09,
      qualities: {
        thickness: {
          words: THIN_OR_THICK,
          scales: { thicknessMetres: 0.22, draw: 0.3, drying: -0.3, sugar: -0.3 },
        },
      },
      verbs: {
        fry: { browning: 0.6, core: 57 },
        grill: { browning: 0.56, core: 57 },
        roast: { browning: 0.5, core: 57 },
      },
    },
  },
};
