import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import { DISH_RADIUS } from '../../sim/items/dish.ts';
import { type FoodFamily, PLAIN } from '../family.ts';

/** Melted sugar over custard: clear, then straw, amber, mahogany and black. */
const BRULEE_RAMP: Ramp = [
  [0, [252, 228, 156]],
  [0.12, [252, 212, 112]],
  [0.28, [246, 180, 62]],
  [0.42, [228, 142, 34]],
  [0.55, [198, 104, 22]],
  [0.7, [146, 60, 16]],
  [0.85, [88, 33, 15]],
  [1, [44, 23, 17]],
  [1.3, [22, 18, 17]],
  [1.6, [16, 15, 15]],
];

export const FAMILY: FoodFamily = {
  id: 'brulee',
  foods: {
    brulee: {
      ...PLAIN,
      name: 'Crème brûlée',
      noun: 'brûlée',
      kind: 'brulee',
      traits: ['dish'],
      surface: 'sugar',
      outlines: [circle(GRID_MIDDLE, DISH_RADIUS)],
      width: 1.348,
      material: 'egg',
      thicknessMetres: 0.02,
      timeScale: 5,
      startDryness: 0,
      drying: 3.2,
      sugar: 1.4,
      qualities: {
        sugar: {
          words: ['The sugar is a thin dusting', 'The sugar lies thick'],
          scales: { drying: -0.55, sugar: -0.58 },
        },
        age: {
          words: ['The sugar is fresh and dry', 'The sugar has gone damp'],
          scales: { drying: -0.5, sugar: -0.3 },
        },
      },
      ramp: BRULEE_RAMP,
      browned: 'amber',
      verbs: { torch: { browning: 0.5 } },
    },
  },
};
