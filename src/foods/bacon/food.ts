import type { Ramp } from '../../engine/math/ramp.ts';
import { type FoodFamily, MEAT } from '../family.ts';
import { strip } from '../outlines.ts';

const RASHERS = [0.27, 0.5, 0.73].map((y, rasher) =>
  strip(0.5, y, rasher === 1 ? 0.46 : 0.41, 0.014 * (rasher - 1), 0.2),
);

/** The lean of a rasher. */
const BACON_RAMP: Ramp = [
  [0, [222, 116, 116]],
  [0.15, [218, 118, 104]],
  [0.32, [202, 88, 68]],
  [0.5, [174, 60, 38]],
  [0.65, [140, 42, 26]],
  [0.8, [96, 32, 22]],
  [0.95, [56, 27, 22]],
  [1.3, [26, 21, 20]],
  [1.6, [18, 17, 17]],
];

/** Its fat goes from white to clear, and then to gold. */
export const BACON_FAT_RAMP: Ramp = [
  [0, [252, 236, 226]],
  [0.15, [242, 218, 186]],
  [0.32, [244, 200, 136]],
  [0.5, [234, 164, 80]],
  [0.65, [204, 118, 46]],
  [0.8, [146, 72, 30]],
  [0.95, [80, 42, 25]],
  [1.3, [30, 23, 21]],
  [1.6, [18, 17, 17]],
];

const CRISP = { browning: 0.55 };

export const FAMILY: FoodFamily = {
  id: 'bacon',
  foods: {
    bacon: {
      ...MEAT,
      name: 'Bacon',
      noun: 'bacon',
      kind: 'bacon',
      traits: ['unsafeRaw'],
      outlines: RASHERS,
      width: 1.62,
      room: { x: 0.46, y: 0.32 },
      thicknessMetres: 0.004,
      timeScale: 18,
      sugar: 0.6,
      qualities: {
        thickness: {
          words: ['The bacon is cut thin', 'The bacon is cut thick'],
          scales: { thicknessMetres: 0.35, drying: -0.35, sugar: -0.35 },
        },
      },
      ramp: BACON_RAMP,
      browned: 'crisp',
      verbs: { fry: CRISP, grill: CRISP, roast: CRISP, deep_fry: CRISP },
    },
  },
};
