// The key `on`, which any verb may have that lays its item on another.
import { type Item, itemsOf } from '../sim/items/item.ts';
import { stackUnder } from '../sim/items/slot.ts';
import type { Portion, Scene } from '../sim/state.ts';
import type { Task } from './recipe.ts';

export function baseFor(
  { on }: Task,
  { portions }: { readonly portions: readonly Portion[] },
): Portion | undefined {
  return portions.find(({ name }) => name === on);
}

export function liesOn(item: Item, portion: string, scene: Scene): boolean {
  return stackUnder(item, scene).some((under) => under !== item && under.portion === portion);
}

/** Those of a task's items that do not lie on what they should. */
export function unplaced({ portion, on }: Task, scene: Scene): Item[] {
  if (on === undefined) return [];
  return itemsOf(portion.name, scene).filter((item) => !liesOn(item, on, scene));
}
