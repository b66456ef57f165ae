import type { Bread } from '../foods/bread/loaf.ts';

const ROOM_KELVIN = 293.15;
const FREEZER_KELVIN = 255.15;
const TIN_LOAF = { width: 1, height: 1.06, dome: 0.27, waist: 0.06, corner: 0.07 };

export const BREADS = {
  white: {
    name: 'White',
    loaf: TIN_LOAF,
    startKelvin: ROOM_KELVIN,
    startDryness: 0.4,
    drying: 1,
    sugar: 1,
  },
  wholemeal: {
    name: 'Wholemeal',
    loaf: { width: 1, height: 1, dome: 0.22, waist: 0.04, corner: 0.07 },
    startKelvin: ROOM_KELVIN,
    startDryness: 0.3,
    drying: 0.85,
    sugar: 0.95,
  },
  sourdough: {
    name: 'Sourdough',
    loaf: { width: 1.12, height: 0.94, dome: 0.42, waist: -0.03, corner: 0.16 },
    startKelvin: ROOM_KELVIN,
    startDryness: 0,
    drying: 0.72,
    sugar: 1.12,
  },
  brioche: {
    name: 'Brioche',
    loaf: { width: 0.98, height: 1.04, dome: 0.38, waist: 0.1, corner: 0.06 },
    startKelvin: ROOM_KELVIN,
    startDryness: 0.45,
    drying: 1.1,
    sugar: 1.7,
  },
  rye: {
    name: 'Rye',
    loaf: { width: 1.04, height: 0.88, dome: 0.2, waist: -0.01, corner: 0.1 },
    startKelvin: ROOM_KELVIN,
    startDryness: 0.15,
    drying: 0.7,
    sugar: 0.85,
  },
  fruit: {
    name: 'Fruit loaf',
    loaf: { width: 0.96, height: 0.98, dome: 0.26, waist: 0.045, corner: 0.08 },
    startKelvin: ROOM_KELVIN,
    startDryness: 0.35,
    drying: 0.9,
    sugar: 1.45,
  },
  frozen: {
    name: 'Frozen white',
    loaf: TIN_LOAF,
    startKelvin: FREEZER_KELVIN,
    startDryness: 0,
    drying: 0.6,
    sugar: 1,
  },
} satisfies Record<string, Bread>;
