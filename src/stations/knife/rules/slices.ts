// The knife has no slot. It works on the upper face of a slice that lies bare on the plate.
import { is } from '../../../sim/items/food.ts';
import {
  type Bit,
  type Coat,
  coatsOn,
  foodOf,
  type Item,
  sidesOf,
} from '../../../sim/items/item.ts';
import { baseOf, hasArrived, itemsIn, PLATE, topOf } from '../../../sim/items/slot.ts';
import type { Scene } from '../../../sim/state.ts';
import { orderOf } from '../spreads.ts';
import type { Jar, KnifeSetup, KnifeState } from '../state.ts';

export function whyNotWork(item: Item, scene: Scene): string | null {
  const food = foodOf(item, scene);
  if (!is(food, 'slice')) return 'The knife is for bread.';
  if (baseOf(item, scene).slot !== PLATE) return `The ${food.noun} is not on the plate.`;
  const [rider] = itemsIn(topOf(item), scene);
  return rider ? `The ${foodOf(rider, scene).noun} is in the way.` : null;
}

/** With those that are on their way. */
export function bareSlices(scene: Scene): Item[] {
  return scene.kitchen.items.filter((item) => whyNotWork(item, scene) === null);
}

export function whyNoSlice(scene: Scene): string | null {
  if (bareSlices(scene).length > 0) return null;
  const slice = scene.kitchen.items.find((item) => is(foodOf(item, scene), 'slice'));
  return slice ? whyNotWork(slice, scene) : 'There is no slice on the plate.';
}

/** The one under the blade. */
export function sliceOf(knife: KnifeState, scene: Scene): Item | undefined {
  const lying = bareSlices(scene).filter((item) => hasArrived(item, scene));
  return lying.find(({ id }) => id === knife.slice) ?? lying[0];
}

/** Two slices can be ordered with different amounts of one spread. */
export function thicknessOrdered(jar: Jar, slice: Item, tasks: KnifeSetup['tasks']): number {
  const task = tasks.find(
    ({ verb, wanted, portion }) =>
      verb === 'spread' && wanted.with === jar.id && portion.name === slice.portion,
  );
  return task ? orderOf(task.wanted).thickness : jar.thickness;
}

/** The share of its upper face that is black. */
export function charOn(slice: Item): number {
  return slice.doneness[sidesOf(slice)[0]].charred;
}

/** Lowest first. */
export function upperCoats(item: Item): Coat[] {
  return coatsOn(item, sidesOf(item)[0]);
}

export function upperBits(item: Item): Bit[] {
  return item.bits.filter(({ side }) => side === sidesOf(item)[0]);
}
