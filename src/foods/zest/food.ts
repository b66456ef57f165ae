// The outer skin of a fruit, once it has been grated.
import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Rgb } from '../../engine/math/ramp.ts';
import type { FoodRow } from '../../sim/items/food.ts';
import { type FoodFamily, PLAIN } from '../family.ts';

function zestOf(fruit: string, colour: Rgb, skinStrokes: number): FoodRow {
  return {
    ...PLAIN,
    name: `${fruit} zest`,
    noun: 'zest',
    kind: 'zest',
    prepared: true,
    traits: ['loose', 'scattered'],
    tool: 'spatula',
    outlines: [circle(GRID_MIDDLE, 0.47)],
    width: 1.2,
    room: { x: 0.43, y: 0.43 },
    material: 'tomato',
    thicknessMetres: 0.003,
    timeScale: 10,
    startDryness: 0,
    sugar: 0.5,
    draw: 0,
    shreds: {
      length: 9,
      breadth: 2,
      depth: 0.04,
      perStroke: 6,
      enough: 60,
      smearing: 0,
      skinStrokes,
    },
    ramp: [
      [0, colour],
      [0.6, [176, 98, 28]],
      [1.6, [20, 18, 18]],
    ],
    verbs: {},
  };
}

export const FAMILY: FoodFamily = {
  id: 'zest',
  foods: {
    orange_zest: zestOf('Orange', [252, 128, 12], 5),
    lemon_zest: zestOf('Lemon', [255, 214, 18], 5),
    grapefruit_zest: zestOf('Grapefruit', [253, 168, 52], 5),
    lime_zest: zestOf('Lime', [96, 168, 30], 5),
  },
};
