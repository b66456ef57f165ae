// Fruit and vegetables that come whole. Each has a second row, for what the knife makes of it.
import type { Ramp, Rgb } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import type { FoodRow } from '../../sim/items/food.ts';
import { type FoodFamily, PLAIN } from '../family.ts';
import { type Figure, outlineOf } from './figure.ts';

export interface Produce extends FoodRow, Figure {
  /** The id of the whole food, whose look its pieces share. */
  readonly whole: string;
}

interface Variety extends Partial<FoodRow> {
  /** Its length, breadth and height in millimetres, and then its bluntness and taper. */
  readonly figure: readonly [number, number, number, number, number];
  readonly chop: { readonly millimetres: number; readonly diced?: true };
  /** Its flesh when raw, and when done. */
  readonly flesh: readonly [raw: Rgb, golden: Rgb];
}

const GOLDEN = { browning: 0.5 };
const TENDER = { through: true };
const IN_A_PAN = { fry: GOLDEN, roast: GOLDEN };
const ANY_WAY = { ...IN_A_PAN, deep_fry: GOLDEN, boil: TENDER };
const SIZE = 0.1;

function rampOf([raw, golden]: Variety['flesh']): Ramp {
  return [
    [0, raw],
    [0.5, golden],
    [0.72, [0.7 * golden[0], 0.54 * golden[1], 0.6 * golden[2]]],
    [0.92, [84, 44, 24]],
    [1.15, [38, 27, 22]],
    [1.6, [20, 18, 18]],
  ];
}

/** It yellows a little as it softens. */
function insideOf([red, green, blue]: Rgb): Ramp {
  return [
    [celsius(40), [red, green, blue]],
    [celsius(95), [0.98 * red, 0.95 * green, 0.82 * blue]],
  ];
}

function rowsOf(id: string, { figure, chop, flesh, ...own }: Variety): Record<string, Produce> {
  const [length, breadth, height, bluntness, taper] = figure;
  const name = id.charAt(0).toUpperCase() + id.slice(1);
  const shape = { lengthMetres: length / 1000, breadthMetres: breadth / 1000, bluntness, taper };
  const row = {
    ...PLAIN,
    ...shape,
    whole: id,
    name,
    noun: id,
    kind: 'produce',
    outlines: [],
    width: length > 100 ? 1.4 : 1.2,
    material: 'potato',
    timeScale: 22,
    startDryness: 0.35,
    sugar: 0.6,
    throughKelvin: celsius(82),
    ramp: rampOf(flesh),
    insideRamp: insideOf(flesh[0]),
    verbs: ANY_WAY,
    ...own,
  } as const;
  const cut = `${chop.diced ? 'diced' : 'sliced'}_${id}`;
  const unsuited = Object.keys(row.verbs).map((verb) => [
    verb,
    'it has to be cut up first, by "chop"',
  ]);
  const sizes = [`The ${id} is small`, `The ${id} is large`] as const;
  const grids = (millimetres: number): number => (0.005 * millimetres) / row.width;
  return {
    [id]: {
      ...row,
      traits: ['rolls', ...(own.traits ?? [])],
      thicknessMetres: height / 1000,
      room: { x: grids(length), y: grids(breadth) },
      qualities: {
        size: {
          words: sizes,
          scales: { lengthMetres: SIZE, breadthMetres: SIZE, thicknessMetres: SIZE },
        },
        ...own.qualities,
      },
      verbs: { chop },
      becomes: { chop: cut },
      unsuited: Object.fromEntries(unsuited) as Record<string, string>,
    },
    [cut]: {
      ...row,
      prepared: true,
      traits: ['loose', ...(own.traits ?? [])],
      tool: 'wooden_spoon',
      // Heat comes into a die from four sides at least.
      thicknessMetres: (chop.millimetres * (chop.diced ? 0.64 : 0.92)) / 1000,
      room: { x: 0.45, y: 0.45 },
      // A small one is sweeter and drier, so its pieces brown sooner.
      qualities: { size: { words: sizes, scales: { sugar: -0.38, drying: -0.22 } } },
      unsuited: { grill: 'the pieces would fall through the grate' },
    },
  };
}

const VARIETIES: Readonly<Record<string, Variety>> = {
  potato: {
    figure: [88, 62, 46, 0.4, 0.05],
    chop: { millimetres: 16, diced: true },
    flesh: [
      [250, 238, 184],
      [234, 168, 56],
    ],
    traits: ['inedibleRaw'],
    timeScale: 35,
    toughness: 420,
    startDryness: 0.25,
    drying: 0.9,
    draw: 0.14,
    verbs: { ...ANY_WAY, fry: { ...GOLDEN, ...TENDER } },
  },
  onion: {
    figure: [56, 54, 46, 0.1, 0],
    chop: { millimetres: 13, diced: true },
    flesh: [
      [246, 240, 222],
      [216, 156, 84],
    ],
    sugar: 0.7,
    wetness: 0.2,
  },
  tomato: {
    figure: [56, 70, 66, 0.15, 0],
    chop: { millimetres: 11 },
    flesh: [
      [240, 76, 52],
      [190, 54, 20],
    ],
    material: 'tomato',
    toughness: 300,
    crushStrength: 40,
    startDryness: 0.15,
    wetness: 1,
    qualities: {
      ripeness: {
        words: ['The tomato is firm', 'The tomato is very ripe'],
        scales: { crushStrength: -0.25 },
      },
    },
    verbs: IN_A_PAN,
  },
  mushroom: {
    figure: [58, 58, 48, 0, 0],
    chop: { millimetres: 9 },
    flesh: [
      [244, 234, 216],
      [176, 118, 62],
    ],
    toughness: 120,
    startDryness: 0.2,
    drying: 1.2,
    sugar: 0.7,
  },
  courgette: {
    figure: [122, 40, 40, 1, 0.06],
    chop: { millimetres: 13 },
    flesh: [
      [238, 240, 192],
      [216, 166, 66],
    ],
    wetness: 0.3,
  },
  carrot: {
    figure: [124, 28, 28, 1, 0.3],
    chop: { millimetres: 12 },
    flesh: [
      [252, 142, 44],
      [206, 96, 24],
    ],
    toughness: 600,
    sugar: 0.65,
  },
  aubergine: {
    figure: [120, 54, 54, 0.6, -0.22],
    chop: { millimetres: 15 },
    flesh: [
      [242, 234, 200],
      [192, 134, 58],
    ],
    verbs: { ...IN_A_PAN, deep_fry: GOLDEN },
  },
  cucumber: {
    figure: [124, 38, 38, 1, 0],
    chop: { millimetres: 11 },
    flesh: [
      [218, 238, 186],
      [182, 162, 78],
    ],
    material: 'tomato',
    startDryness: 0.1,
    wetness: 0.6,
    verbs: { fry: GOLDEN, boil: TENDER },
  },
  apple: {
    figure: [66, 74, 72, 0.45, 0.08],
    chop: { millimetres: 11 },
    flesh: [
      [250, 242, 204],
      [220, 154, 58],
    ],
    sugar: 0.8,
    wetness: 0.2,
  },
  banana: {
    figure: [126, 32, 32, 0.8, 0],
    chop: { millimetres: 14 },
    flesh: [
      [250, 236, 182],
      [218, 150, 48],
    ],
    toughness: 60,
    sugar: 0.9,
    verbs: { ...IN_A_PAN, deep_fry: GOLDEN },
  },
};

export const FAMILY: FoodFamily<Produce> = {
  id: 'produce',
  cut: (row) => [outlineOf(row, row.width)],
  foods: Object.fromEntries(
    Object.entries(VARIETIES).flatMap(([id, variety]) => Object.entries(rowsOf(id, variety))),
  ),
};
