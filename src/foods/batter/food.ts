// Flour and milk, the batters that a whisk makes of them, and what a ladle makes of those.
import { circle, GRID_MIDDLE } from '../../engine/math/geometry.ts';
import type { Ramp } from '../../engine/math/ramp.ts';
import type { FoodRow } from '../../sim/items/food.ts';
import { type FoodFamily, PAN_WIDE, PLAIN } from '../family.ts';

const GRIDDLED: Ramp = [
  [0, [250, 232, 178]],
  [0.22, [244, 208, 128]],
  [0.5, [214, 142, 56]],
  [0.7, [158, 88, 36]],
  [0.95, [74, 40, 24]],
  [1.6, [20, 18, 18]],
];

const IN_A_CUP = {
  ...PLAIN,
  traits: ['inedibleRaw'],
  tool: 'spatula',
  outlines: [circle(GRID_MIDDLE, 0.3)],
  material: 'egg',
  thicknessMetres: 0.006,
  timeScale: 10,
  startDryness: 0,
  drying: 1.3,
  sugar: 1,
  draw: 0.06,
  ramp: GRIDDLED,
} as const;

function ingredient(name: string): FoodRow {
  const kind = name.toLowerCase();
  const traits = ['dish', 'inedibleRaw'] as const;
  return { ...IN_A_CUP, name, noun: kind, kind, traits, width: 0.8, verbs: { whisk: {} } };
}

/** One ladleful, and what it is once it has been poured. */
function batter(
  id: string,
  name: string,
  poured: string,
  row: Omit<FoodRow, 'verbs'>,
): Record<string, FoodRow> {
  return {
    [id]: {
      ...row,
      name,
      noun: 'batter',
      verbs: { pour: {} },
      becomes: { pour: poured },
      readyAs: { fry: poured },
      unsuited: { fry: 'it has to be poured first' },
    },
    [poured]: { ...row, prepared: true, verbs: { fry: { browning: 0.5 } } },
  };
}

const THICKNESS = ['The batter is thick', 'The batter is thin'] as const;

const PANCAKE = {
  ...IN_A_CUP,
  name: 'Pancake',
  noun: 'pancake',
  kind: 'pancake',
  ...PAN_WIDE,
  runniness: 0.8,
  film: { makes: 'cake', volume: 2000, setting: 0.036, insulation: 0.8 },
  qualities: {
    thinness: { words: THICKNESS, scales: { runniness: 0.7, drying: -0.3, sugar: -0.4 } },
  },
} as const;

const CREPE = {
  ...PANCAKE,
  name: 'Crêpe',
  noun: 'crêpe',
  kind: 'crepe',
  thicknessMetres: 0.003,
  runniness: 5,
  film: { makes: 'sheet', volume: 1500, setting: 0.018, insulation: 0 },
  qualities: {
    thinness: { words: THICKNESS, scales: { runniness: 0.3, drying: -0.3, sugar: -0.4 } },
  },
} as const;

export const FAMILY: FoodFamily = {
  id: 'batter',
  foods: {
    flour: {
      ...ingredient('Flour'),
      becomes: { whisk: 'batter' },
      gathers: { whisk: { needs: ['egg', 'milk'], makes: 3 } },
    },
    milk: { ...ingredient('Milk'), traits: ['dish'] },
    ...batter('batter', 'Pancake batter', 'pancake', PANCAKE),
    ...batter('thin_batter', 'Crêpe batter', 'crepe', CREPE),
  },
};
