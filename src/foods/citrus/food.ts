// Each fruit is three foods in turn: whole, halved, and a glass of its juice.
import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Ramp, Rgb } from '../../engine/math/ramp.ts';
import { celsius } from '../../heat/core.ts';
import { SLICE_METRES } from '../../sim/items/chopped.ts';
import type { FoodRow } from '../../sim/items/food.ts';
import { type FoodFamily, PLAIN } from '../family.ts';

interface Fruit extends Required<Pick<FoodRow, 'grams' | 'juiciness' | 'pips' | 'pithiness'>> {
  readonly name: string;
  /** In slice widths. */
  readonly across: number;
  readonly skin: Rgb;
  readonly flesh: Rgb;
}

/** In its grid's widths: of a whole fruit or a glass, and of each of two halves, which lie side by side. */
export const RADIUS = { whole: 0.46, half: 0.23 } as const;
export const HALVES = [0.255, 0.745].map((x) => ({ x, y: 0.5 }));

const CHARRED: Ramp = [
  [0.9, [84, 44, 20]],
  [1.6, [20, 18, 18]],
];

function rowsOf({ name, across, skin, flesh, ...numbers }: Fruit): Record<string, FoodRow> {
  const id = name.toLowerCase();
  const [halves, juice] = [`${id}_halves`, `${id}_juice`];
  const width = across / (2 * RADIUS.whole);
  const whole: FoodRow = {
    ...PLAIN,
    ...numbers,
    name,
    noun: id,
    kind: id,
    traits: ['rolls'],
    outlines: [circle(GRID_MIDDLE, RADIUS.whole)],
    width,
    material: 'tomato',
    form: 'ball',
    thicknessMetres: across * SLICE_METRES,
    timeScale: 30,
    startDryness: 0.2,
    drying: 0.5,
    sugar: 0.5,
    qualities: {
      ripeness: {
        words: [`The ${id} is barely ripe`, `The ${id} is heavy with juice`],
        scales: { juiciness: 0.14 },
      },
      peel: {
        words: [`The ${id} is thin-skinned`, `The ${id} has a thick pith`],
        scales: { pithiness: 0.7 },
      },
    },
    ramp: [[0, skin], ...CHARRED],
    insideRamp: [20, 100].map((degrees) => [celsius(degrees), flesh]),
    verbs: { chop: { pieces: 2 }, grate: {} },
    unsuited: { juice: 'it has to be halved first, by chop' },
    becomes: { chop: halves, grate: `${id}_zest` },
    readyAs: { juice: halves },
  };
  const prepared = { ...whole, prepared: true, unsuited: {}, readyAs: {}, form: 'slab' } as const;
  return {
    [id]: whole,
    [halves]: {
      ...prepared,
      outlines: HALVES.map((middle) => circle(middle, RADIUS.half)),
      width: 2 * width,
      room: { x: 0.48, y: 0.24 },
      thicknessMetres: whole.thicknessMetres / 2,
      wetness: 0.5,
      verbs: { juice: {} },
      becomes: { juice },
    },
    [juice]: {
      ...prepared,
      name: `${name} juice`,
      noun: `${id} juice`,
      traits: ['dish', 'drink'],
      room: { x: 0.42, y: 0.42 },
      sugar: 0,
      verbs: {},
      unsuited: { juice: 'it has nothing more to give' },
      becomes: {},
    },
  };
}

const FRUITS: readonly Fruit[] = [
  {
    name: 'Orange',
    across: 0.8,
    grams: 260,
    juiciness: 0.55,
    pips: 6,
    pithiness: 1,
    skin: [250, 134, 16],
    flesh: [255, 166, 28],
  },
  {
    name: 'Lemon',
    across: 0.62,
    grams: 130,
    juiciness: 0.5,
    pips: 8,
    pithiness: 1.1,
    skin: [252, 212, 36],
    flesh: [248, 224, 104],
  },
  {
    name: 'Grapefruit',
    across: 0.95,
    grams: 400,
    juiciness: 0.52,
    pips: 4,
    pithiness: 1.3,
    skin: [252, 178, 62],
    flesh: [246, 104, 84],
  },
  {
    name: 'Lime',
    across: 0.52,
    grams: 80,
    juiciness: 0.5,
    pips: 0,
    pithiness: 0.8,
    skin: [88, 156, 36],
    flesh: [196, 218, 108],
  },
];

export const FAMILY: FoodFamily = {
  id: 'citrus',
  foods: Object.fromEntries(FRUITS.flatMap((fruit) => Object.entries(rowsOf(fruit)))),
};
