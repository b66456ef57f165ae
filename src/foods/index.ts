import type { FoodFamily } from './family.ts';

/** Every folder here, in the order in which the pantry lists them. */
const FOLDERS = [
  'bread',
  'tomatoes',
  'steak',
  'meats',
  'bacon',
  'fish',
  'egg',
  'vegetables',
  'brulee',
  'produce',
  'cheese',
  'citrus',
  'zest',
  'batter',
];

const MODULES = import.meta.glob<FoodFamily>('./*/food.ts', { eager: true, import: 'FAMILY' });

export const FAMILIES: readonly FoodFamily[] = FOLDERS.map(
  (folder) => MODULES[`./${folder}/food.ts`]!,
);
