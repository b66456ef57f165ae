import type { Food } from '../../sim/items/food.ts';

export interface Shelf {
  readonly name: string;
  /** Their ids, from left to right. */
  readonly foods: readonly string[];
}

/** One for each digit key. */
export const MOST_ON_A_SHELF = 9;

/** By the name of a shelf, the families that are kept on it, and any foods that are kept apart from theirs. */
const KEPT_ON: Readonly<Record<string, readonly string[]>> = {
  Bakery: ['bread'],
  Butcher: ['steak', 'meats', 'bacon', 'fish'],
  Greens: ['produce', 'tomatoes'],
  Grocer: ['apple', 'banana', 'citrus', 'vegetables', 'brulee'],
  Dairy: ['egg', 'cheese', 'batter'],
};
/** For any other family. */
const SPARE_SHELF = 'Larder';

function shelfFor({ id, family }: Food): string {
  const keeping = (what: string): string | undefined =>
    Object.keys(KEPT_ON).find((name) => KEPT_ON[name]!.includes(what));
  return keeping(id) ?? keeping(family) ?? SPARE_SHELF;
}

/** From the top. Foods that overfill a shelf are shared evenly among several. */
export function shelvesOf(foods: readonly Food[]): Shelf[] {
  return [...Object.keys(KEPT_ON), SPARE_SHELF].flatMap((name) => {
    const ids = foods.filter((food) => shelfFor(food) === name).map(({ id }) => id);
    const count = Math.ceil(ids.length / MOST_ON_A_SHELF);
    const each = Math.ceil(ids.length / count);
    return Array.from({ length: count }, (_, part) => ({
      name: count > 1 ? `${name} ${part + 1}` : name,
      foods: ids.slice(part * each, (part + 1) * each),
    }));
  });
}
