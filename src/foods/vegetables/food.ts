import { circle } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { type FoodFamily, PLAIN } from '../family.ts';
import { strip } from '../outlines.ts';

const MIXED = [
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

/** The mangetout, which stands for all the vegetables. */
const STIR_FRY_RAMP: Ramp = [
  [0, [142, 200, 84]],
  [0.25, [106, 178, 46]],
  [0.45, [88, 148, 30]],
  [0.62, [112, 116, 32]],
  [0.8, [116, 78, 32]],
  [0.95, [62, 42, 25]],
  [1.1, [30, 24, 21]],
  [1.6, [20, 18, 18]],
];

const STIR_FRY_INSIDE: Ramp = [
  [celsius(40), [196, 226, 140]],
  [celsius(95), [140, 168, 72]],
];

const CHIPS_RAMP: Ramp = [
  [0, [248, 240, 206]],
  [0.12, [250, 232, 168]],
  [0.25, [250, 220, 128]],
  [0.38, [248, 200, 88]],
  [0.5, [240, 174, 54]],
  [0.62, [212, 132, 38]],
  [0.75, [160, 86, 30]],
  [0.9, [92, 48, 25]],
  [1.08, [51, 32, 23]],
  [1.3, [29, 23, 21]],
  [1.6, [20, 18, 18]],
];

const CHIPS_INSIDE: Ramp = [
  [celsius(55), [232, 220, 164]],
  [celsius(90), [254, 246, 216]],
];

const PIECES = {
  ...PLAIN,
  traits: ['loose'],
  material: 'potato',
  room: { x: 0.45, y: 0.42 },
  throughKelvin: celsius(82),
  unsuited: { grill: 'they would fall through the grate' },
} as const;

export const FAMILY: FoodFamily = {
  id: 'vegetables',
  foods: {
    stir_fry: {
      ...PIECES,
      name: 'Stir-fry',
      noun: 'stir-fry',
      kind: 'stirFry',
      tool: 'wooden_spoon',
      outlines: MIXED,
      width: 1.584,
      startKelvin: celsius(18),
      thicknessMetres: 0.008,
      timeScale: 10,
      startDryness: 0.5,
      drying: 1.2,
      sugar: 0.3,
      draw: 0.06,
      wetness: 0.3,
      qualities: {
        thickness: {
          words: ['The vegetables are cut fine', 'The vegetables are cut coarse'],
          scales: { thicknessMetres: 0.4, drying: -0.45, sugar: -0.45 },
        },
      },
      ramp: STIR_FRY_RAMP,
      insideRamp: STIR_FRY_INSIDE,
      verbs: { fry: { browning: 0.45 }, roast: { browning: 0.45 }, boil: { through: true } },
    },
    chips: {
      ...PIECES,
      traits: ['loose', 'inedibleRaw'],
      name: 'Chips',
      noun: 'chips',
      kind: 'chips',
      outlines: CHIPS,
      helpings: 4,
      width: 1.44,
      thicknessMetres: 0.012,
      timeScale: 20,
      startDryness: 0.1,
      drying: 0.55,
      sugar: 0.62,
      draw: 0.3,
      qualities: {
        thickness: {
          words: ['The chips are skinny', 'The chips are fat'],
          scales: { thicknessMetres: 0.35, drying: -0.4, sugar: -0.4 },
        },
      },
      ramp: CHIPS_RAMP,
      insideRamp: CHIPS_INSIDE,
      browned: 'golden',
      verbs: {
        deep_fry: { browning: 0.5 },
        roast: { browning: 0.5 },
        fry: { browning: 0.5 },
        boil: { through: true },
      },
    },
  },
};
