// An item keeps its id, its place and its history as it is cut, cracked or poured into another food.
import type { Scene } from '../state.ts';
import type { Measurements } from './food.ts';
import { reshapedInside } from './inside.ts';
import { foodOf, type Item } from './item.ts';

/** Gives it a size of its own. Its inside is as hot, and as far cooked, as it was. */
export function remeasure(item: Item, own: Measurements, scene: Scene): void {
  item.own = { ...item.own, ...own };
  if (own.thicknessMetres !== undefined)
    item.inside = reshapedInside(item.inside, foodOf(item, scene));
}

/** Makes it what its food `becomes` by a verb. Its faces stay as they are, for the station to cut. */
export function become(item: Item, verb: string, scene: Scene): void {
  const next = foodOf(item, scene).becomes?.[verb];
  if (next === undefined) throw new Error(`${item.food} becomes nothing by the verb ${verb}`);
  item.was = [...(item.was ?? []), { food: item.food, verb, tick: scene.kitchen.tick }];
  item.food = next;
  delete item.own;
  item.inside = reshapedInside(item.inside, foodOf(item, scene));
  item.mapped.fill(null);
}
