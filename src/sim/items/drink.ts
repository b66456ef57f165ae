// What is in the glass of a food with the trait `drink`. It is kept in the item's history.
import type { Food } from './food.ts';
import { addToHistory, countOf, type Item } from './item.ts';

/** Pips are counted. The rest are in readings summed over texels, so that none is lost to rounding. */
type Part =
  /** All the juice that the fruit had, and how much of that is in the glass. */
  'held' | 'juice' | 'pith' | 'pips';

/** A unit of pith weighs this much of a unit of juice. */
const PITH_WEIGHT = 0.2;
/** A glass would be full with this share of the usual fruit's weight in it. */
const GLASS_SHARE = 0.62;

export function partOf(item: Item, part: Part): number {
  return countOf(item, `drink.${part}`);
}

export function addPart(item: Item, part: Part, units: number): void {
  if (units > 0) addToHistory(item, `drink.${part}`, units);
}

/** Some units of juice, against all that the fruit had. */
export function shareOfFruit(item: Item, units = partOf(item, 'juice')): number {
  return units / Math.max(partOf(item, 'held'), 1);
}

export function gramsIn(item: Item, { grams = 0, juiciness = 0 }: Food): number {
  return shareOfFruit(item) * grams * juiciness;
}

/** How far up its glass it comes, 0..1. */
export function fullnessOf(item: Item, { juiciness = 0 }: Food): number {
  return Math.min((shareOfFruit(item) * juiciness) / GLASS_SHARE, 1);
}

/** The share of it that is pith. */
export function bitternessOf(item: Item): number {
  const pith = PITH_WEIGHT * partOf(item, 'pith');
  return pith / Math.max(pith + partOf(item, 'juice'), 1);
}
