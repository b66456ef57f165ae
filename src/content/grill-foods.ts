import { celsius } from '../heat/core.ts';
import type { GrillFood } from '../stations/grill/rules/setup.ts';
import { circle, GRID_MIDDLE } from '../engine/math/geometry.ts';
import { rounded, strip } from '../foods/outlines.ts';

const MEAT: Omit<GrillFood, 'name' | 'kind' | 'outline' | 'size' | 'room' | 'most'> = {
  material: 'meat',
  startKelvin: celsius(15),
  timeScale: 30,
  startDryness: 0.5,
  drying: 1.4,
  sugar: 0.3,
  rendersFrom: 0.62,
  fat: 0.5,
  ashSticks: 0.7,
  throughKelvin: celsius(71),
  thicknessMetres: 0.022,
};

export const GRILL_FOODS = {
  sausages: {
    ...MEAT,
    name: 'Sausages',
    kind: 'sausage',
    outline: strip(0.5, 0.5, 0.48, 0, 0.27),
    size: 0.3,
    room: { x: 0.14, y: 0.05 },
    most: 6,
  },
  burgers: {
    ...MEAT,
    name: 'Burgers',
    kind: 'burger',
    outline: circle(GRID_MIDDLE, 0.47),
    size: 0.24,
    room: { x: 0.115, y: 0.115 },
    most: 3,
  },
  chops: {
    ...MEAT,
    name: 'Pork chops',
    kind: 'chop',
    outline: rounded([
      [0.02, 0.42],
      [0.16, 0.14],
      [0.52, 0.14],
      [0.8, 0.3],
      [0.99, 0.56],
      [0.92, 0.76],
      [0.56, 0.8],
      [0.16, 0.82],
    ]),
    size: 0.32,
    room: { x: 0.15, y: 0.11 },
    most: 3,
    fat: 0.55,
  },
} satisfies Record<string, GrillFood>;
