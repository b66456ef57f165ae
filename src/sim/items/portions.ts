// What there is to cook: the recipe's portions, those of the ticket in hand, or in an open kitchen whatever has been taken.
import { isInHand } from '../service/rail.ts';
import { KITCHEN_FULL, MOST_ITEMS, whyNoSurfaces } from '../surfaces.ts';
import type { KitchenSetup, Portion, Scene } from '../state.ts';
import type { Food } from './food.ts';
import { foodOf, type Item, itemCalled, itemsOf } from './item.ts';
import { baseOf, PLATE } from './slot.ts';

/** A new piece needs two faces. The rest are kept so that what is out can still be finished. */
const SURFACES_FOR_A_PIECE = 8;

export function portionsIn(scene: Scene): readonly Portion[] {
  const { kitchen, setup } = scene;
  if (kitchen.rail) return setup.portions.filter((portion) => isInHand(portion, scene));
  if (!setup.isOpen) return setup.portions;
  return kitchen.items.map((item) => ({
    name: item.portion,
    food: foodOf(item, scene),
    raw: setup.foods[(item.was?.[0] ?? item).food]!,
    ids: [item.id],
    start: null,
  }));
}

/** Whether a food of some sort can turn up in this cook, by which a station chooses its buttons. */
export function mayHave(
  { isOpen, portions, foods }: KitchenSetup,
  isOfTheSort: (food: Food) => boolean,
): boolean {
  return (isOpen ? Object.values(foods) : portions.map(({ food }) => food)).some(isOfTheSort);
}

export function whyNoRoom({ kitchen }: Scene): string | null {
  return kitchen.items.length >= MOST_ITEMS
    ? KITCHEN_FULL
    : whyNoSurfaces(SURFACES_FOR_A_PIECE, kitchen);
}

/** For a piece that no recipe names: "potato", and then "potato 2". It is its portion's name too. */
export function freshName(food: string, scene: Scene): string {
  let name = food;
  for (let count = 2; itemCalled(name, scene); count++) name = `${food} ${count}`;
  return name;
}

/** What goes to the judge. All that was ordered does, and in an open kitchen only what is on the plate. */
export function itemsToServe(scene: Scene): Item[] {
  const { kitchen, setup } = scene;
  if (kitchen.rail) return portionsIn(scene).flatMap(({ name }) => itemsOf(name, scene));
  return kitchen.items.filter((item) => !setup.isOpen || baseOf(item, scene).slot === PLATE);
}
