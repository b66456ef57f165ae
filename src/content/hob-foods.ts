import { celsius } from '../heat/core.ts';
import type { HobFood } from '../stations/hob/rules/setup.ts';
import { circle } from '../engine/math/geometry.ts';
import { rounded, strip } from '../foods/outlines.ts';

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

const VEGETABLES = [
  strip(0.5, 0.5, 0.12, 0.04, 0.34),
  circle({ x: 0.5, y: 0.72 }, 0.085),
  strip(0.27, 0.62, 0.06, 0.11, 0.32),
  circle({ x: 0.27, y: 0.36 }, 0.08),
  strip(0.5, 0.29, 0.115, -0.04, 0.34),
  circle({ x: 0.75, y: 0.4 }, 0.085),
  strip(0.74, 0.66, 0.08, -0.09, 0.32),
  strip(0.36, 0.86, 0.11, 0.035, 0.3),
  circle({ x: 0.11, y: 0.52 }, 0.06),
  strip(0.42, 0.12, 0.115, -0.01, 0.32),
  circle({ x: 0.69, y: 0.17 }, 0.07),
  strip(0.91, 0.53, 0.01, 0.115, 0.3),
];

/** Four helpings of four, the middle rows first. */
const CHIPS = [3, 4, 2, 5, 1, 6, 0, 7].flatMap((row) =>
  [0, 1].map((side) =>
    strip(
      0.27 + 0.46 * side,
      0.15 + 0.1 * row,
      0.2 - 0.012 * Math.abs(row - 3.5),
      0.012 * (((row + side) % 3) - 1),
      0.19,
    ),
  ),
);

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

const RASHERS = [0.27, 0.5, 0.73].map((y, rasher) =>
  strip(0.5, y, rasher === 1 ? 0.46 : 0.41, 0.014 * (rasher - 1), 0.2),
);

const STEAK = {
  kind: 'steak',
  outlines: [SIRLOIN],
  loose: false,
  helpings: 1,
  size: 0.6,
  material: 'meat',
  startKelvin: celsius(15),
  timeScale: 30,
  startDryness: 0.45,
  drying: 1.4,
  sugar: 0.75,
  draw: 0.1,
} as const;

export const HOB_FOODS = {
  sirloin: {
    ...STEAK,
    name: 'Sirloin',
    tool: 'spatula',
    thicknessMetres: 0.024,
    fat: 0.11,
  },
  thick_steak: { ...STEAK, name: 'Thick steak', tool: 'tongs', thicknessMetres: 0.032, fat: 0.09 },
  stir_fry: {
    name: 'Stir-fry',
    kind: 'stirFry',
    tool: 'wooden_spoon',
    outlines: VEGETABLES,
    loose: true,
    helpings: 1,
    size: 0.66,
    material: 'potato',
    startKelvin: celsius(18),
    thicknessMetres: 0.008,
    timeScale: 10,
    startDryness: 0.5,
    drying: 1.2,
    sugar: 0.3,
    draw: 0.06,
    fat: 0,
  },
  egg: {
    name: 'Egg',
    kind: 'egg',
    tool: 'ladle',
    outlines: [
      rounded([
        [0.5, 0.02],
        [0.86, 0.2],
        [0.84, 0.62],
        [0.62, 0.98],
        [0.38, 0.98],
        [0.16, 0.62],
        [0.14, 0.2],
      ]),
    ],
    loose: false,
    helpings: 1,
    size: 0.3,
    material: 'egg',
    startKelvin: celsius(15),
    // The slab that heats like an egg, which is heated from all round.
    thicknessMetres: 0.021,
    timeScale: 30,
    startDryness: 1,
    drying: 1,
    sugar: 0.2,
    draw: 0.25,
    fat: 0,
  },
  chips: {
    name: 'Chips',
    kind: 'chips',
    tool: 'tongs',
    outlines: CHIPS,
    loose: true,
    helpings: 4,
    size: 0.72,
    material: 'potato',
    startKelvin: celsius(15),
    thicknessMetres: 0.012,
    timeScale: 20,
    startDryness: 0.1,
    drying: 0.55,
    sugar: 0.62,
    draw: 0.3,
    fat: 0,
  },
  mackerel: {
    ...STEAK,
    name: 'Mackerel',
    kind: 'fish',
    tool: 'spatula',
    outlines: [FILLET],
    size: 0.74,
    thicknessMetres: 0.016,
    sugar: 0.6,
    fat: 0,
  },
  bacon: {
    ...STEAK,
    name: 'Bacon',
    kind: 'bacon',
    tool: 'tongs',
    outlines: RASHERS,
    size: 0.72,
    thicknessMetres: 0.004,
    timeScale: 18,
    sugar: 0.6,
    fat: 0,
  },
} satisfies Record<string, HobFood>;
