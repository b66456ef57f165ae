import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { type FoodFamily, MEAT } from '../family.ts';
import { rounded } from '../outlines.ts';

const FILLET = rounded([
  [0.02, 0.5],
  [0.1, 0.3],
  [0.42, 0.27],
  [0.78, 0.38],
  [0.99, 0.47],
  [0.99, 0.55],
  [0.76, 0.64],
  [0.4, 0.74],
  [0.1, 0.71],
]);

/** The flesh of a fillet, which turns opaque before it browns. */
const FISH_RAMP: Ramp = [
  [0, [232, 186, 168]],
  [0.12, [240, 222, 196]],
  [0.28, [240, 206, 148]],
  [0.45, [226, 166, 82]],
  [0.6, [192, 118, 48]],
  [0.78, [130, 70, 32]],
  [0.95, [66, 38, 24]],
  [1.3, [27, 22, 20]],
  [1.6, [18, 17, 17]],
];

/** The silver of its belly, as the skin crisps. */
export const FISH_SKIN_RAMP: Ramp = [
  [0, [232, 236, 238]],
  [0.2, [226, 222, 204]],
  [0.42, [226, 188, 112]],
  [0.6, [200, 134, 54]],
  [0.78, [134, 74, 32]],
  [0.95, [62, 38, 25]],
  [1.3, [26, 22, 21]],
  [1.6, [18, 17, 17]],
];

const GOLDEN = { browning: 0.52 };

export const FAMILY: FoodFamily = {
  id: 'fish',
  foods: {
    mackerel: {
      ...MEAT,
      name: 'Mackerel',
      noun: 'fish',
      kind: 'fish',
      tool: 'spatula',
      outlines: [FILLET],
      width: 1.665,
      room: { x: 0.48, y: 0.23 },
      thicknessMetres: 0.016,
      sugar: 0.6,
      drip: 0.2,
      qualities: {
        thickness: {
          words: ['The fillet is slim', 'The fillet is plump'],
          scales: { thicknessMetres: 0.28, drying: -0.42, sugar: -0.42 },
        },
      },
      throughKelvin: celsius(60),
      ramp: FISH_RAMP,
      browned: 'golden',
      verbs: {
        fry: GOLDEN,
        grill: GOLDEN,
        roast: GOLDEN,
        deep_fry: GOLDEN,
        boil: { through: true },
      },
    },
  },
};
