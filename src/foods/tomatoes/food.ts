import { circle, type Point } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { type FoodFamily, PLAIN } from '../family.ts';

export interface Half extends Point {
  readonly radius: number;
}

/** Six halves, in their grid's coordinates. */
export const HALVES: readonly Half[] = [
  { x: 0.18, y: 0.22, radius: 0.14 },
  { x: 0.5, y: 0.21, radius: 0.148 },
  { x: 0.82, y: 0.225, radius: 0.136 },
  { x: 0.178, y: 0.78, radius: 0.146 },
  { x: 0.5, y: 0.785, radius: 0.138 },
  { x: 0.82, y: 0.778, radius: 0.144 },
];

/** Wet coral, then scarlet, brick, mahogany and char. Every stop is darker than the last. */
const TOMATO_RAMP: Ramp = [
  [0, [255, 128, 110]],
  [0.15, [250, 102, 80]],
  [0.3, [238, 80, 50]],
  [0.45, [228, 70, 30]],
  [0.6, [212, 60, 18]],
  [0.7, [192, 54, 14]],
  [0.85, [140, 40, 16]],
  [1, [82, 30, 18]],
  [1.2, [36, 22, 19]],
  [1.6, [20, 18, 18]],
];

const TOMATO_INSIDE: Ramp = [
  [celsius(20), [255, 128, 110]],
  [celsius(100), [228, 70, 30]],
];

export const FAMILY: FoodFamily = {
  id: 'tomatoes',
  foods: {
    tomatoes: {
      ...PLAIN,
      name: 'Tomatoes',
      noun: 'tomatoes',
      kind: 'tomato',
      outlines: HALVES.map((half) => circle(half, half.radius)),
      width: 2.3,
      room: { x: 0.46, y: 0.42 },
      material: 'tomato',
      thicknessMetres: 0.02,
      timeScale: 30,
      startDryness: 0.1,
      drying: 0.5,
      sugar: 0.4422,
      draw: 0.15,
      wetness: 1,
      qualities: {
        ripeness: {
          words: ['The tomatoes are barely ripe', 'The tomatoes are very ripe'],
          scales: { sugar: 0.48, drying: 0.42 },
        },
        size: {
          words: ['The tomatoes are small', 'The tomatoes are plump'],
          scales: { thicknessMetres: 0.2, drying: -0.3, sugar: -0.2 },
        },
      },
      skin: { blisterFrom: 0.42, collapseFrom: 0.85 },
      ramp: TOMATO_RAMP,
      insideRamp: TOMATO_INSIDE,
      verbs: { roast: { browning: 0.66 }, fry: { browning: 0.55 }, grill: { browning: 0.55 } },
    },
  },
};
