import type { FoodFamily } from '../family.ts';

export const FAMILY: FoodFamily = { id: 'produce', foods: {} };
