import { celsius } from '../../heat/core.ts';
import type { FoodRow } from '../../sim/items/food.ts';
import { type FoodFamily, PLAIN } from '../family.ts';
import {
  type Loaf,
  LOAF_GRID_WIDTHS,
  loafOutline,
  SLICE_GRID_WIDTHS,
  sliceOutline,
} from './loaf.ts';
import { crumbRamp } from './looks.ts';

export interface Bread extends FoodRow {
  readonly loaf: Loaf;
  /** Of one that has yet to be sliced, in slice widths. */
  readonly length?: number;
}

const FREEZER_KELVIN = celsius(-18);
const TIN_LOAF = { width: 1, height: 1.06, dome: 0.27, waist: 0.06, corner: 0.07 };
const GOLDEN = { browning: 0.5 };

const SLICE = {
  ...PLAIN,
  noun: 'bread',
  nouns: { toast: 'toast', scrape: 'toast' },
  kind: 'bread',
  traits: ['slice'],
  tool: 'spatula',
  outlines: [],
  width: SLICE_GRID_WIDTHS,
  room: { x: 0.43, y: 0.44 },
  material: 'bread',
  startKelvin: celsius(20),
  thicknessMetres: 0.0086,
  timeScale: 11,
  draw: 0.04,
  // The water inside a fresh or a thick slice goes on cooling its faces after they have dried.
  qualities: {
    age: {
      words: ['The bread is very fresh', 'The bread is stale'],
      scales: { startDryness: 0.9, drying: 0.5, sugar: 0.38 },
    },
    thickness: {
      words: ['The bread is cut thin', 'The bread is cut thick'],
      scales: { thicknessMetres: 0.25, drying: -0.2, sugar: -0.18 },
    },
  },
  verbs: {
    toast: GOLDEN,
    fry: GOLDEN,
    grill: GOLDEN,
    roast: GOLDEN,
    deep_fry: GOLDEN,
    spread: {},
    scrape: {},
  },
  unsuited: { boil: 'it would fall apart' },
} as const;

export const FAMILY: FoodFamily<Bread> = {
  id: 'bread',
  cut: ({ loaf, length }, seed) => [length ? loafOutline(loaf, length) : sliceOutline(loaf, seed)],
  foods: {
    white: {
      ...SLICE,
      ramp: crumbRamp('white'),
      name: 'White',
      loaf: TIN_LOAF,
      startDryness: 0.4,
      drying: 1,
      sugar: 1,
    },
    wholemeal: {
      ...SLICE,
      ramp: crumbRamp('wholemeal'),
      name: 'Wholemeal',
      loaf: { width: 1, height: 1, dome: 0.22, waist: 0.04, corner: 0.07 },
      startDryness: 0.3,
      drying: 0.85,
      sugar: 0.95,
    },
    sourdough: {
      ...SLICE,
      ramp: crumbRamp('sourdough'),
      name: 'Sourdough',
      loaf: { width: 1.12, height: 0.94, dome: 0.42, waist: -0.03, corner: 0.16 },
      startDryness: 0,
      drying: 0.72,
      sugar: 1.12,
    },
    brioche: {
      ...SLICE,
      ramp: crumbRamp('brioche'),
      name: 'Brioche',
      loaf: { width: 0.98, height: 1.04, dome: 0.38, waist: 0.1, corner: 0.06 },
      startDryness: 0.45,
      drying: 1.1,
      sugar: 1.7,
    },
    rye: {
      ...SLICE,
      ramp: crumbRamp('rye'),
      name: 'Rye',
      loaf: { width: 1.04, height: 0.88, dome: 0.2, waist: -0.01, corner: 0.1 },
      startDryness: 0.15,
      drying: 0.7,
      sugar: 0.85,
    },
    fruit: {
      ...SLICE,
      ramp: crumbRamp('fruit'),
      name: 'Fruit loaf',
      loaf: { width: 0.96, height: 0.98, dome: 0.26, waist: 0.045, corner: 0.08 },
      startDryness: 0.35,
      drying: 0.9,
      sugar: 1.45,
    },
    frozen: {
      ...SLICE,
      ramp: crumbRamp('frozen'),
      name: 'Frozen white',
      loaf: TIN_LOAF,
      startKelvin: FREEZER_KELVIN,
      startDryness: 0,
      drying: 0.6,
      sugar: 1,
    },
    loaf: {
      ...PLAIN,
      name: 'Farmhouse loaf',
      noun: 'loaf',
      kind: 'loaf',
      outlines: [],
      loaf: TIN_LOAF,
      length: 1.1,
      width: LOAF_GRID_WIDTHS,
      room: { x: 0.42, y: 0.35 },
      material: 'bread',
      startKelvin: SLICE.startKelvin,
      thicknessMetres: 0.116,
      timeScale: SLICE.timeScale,
      startDryness: 0.4,
      sugar: 1,
      traits: ['rolls'],
      toughness: 220,
      crushStrength: 42,
      qualities: {
        length: {
          words: ['The loaf is half gone', 'The loaf is barely begun'],
          scales: { length: 0.15 },
        },
      },
      ramp: crumbRamp('white'),
      verbs: { chop: { millimetres: 12 } },
      becomes: { chop: 'farmhouse' },
      unsuited: { toast: 'it has to be sliced first, by "chop"' },
    },
    farmhouse: {
      ...SLICE,
      prepared: true,
      ramp: crumbRamp('white'),
      name: 'Hand-cut',
      loaf: TIN_LOAF,
      thicknessMetres: 0.012,
      startDryness: 0.4,
      drying: 0.85,
      sugar: 0.88,
      qualities: {},
    },
  },
};
