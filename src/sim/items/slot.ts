// A slot is a place that holds items: a station's, the plate, or the top of another item.
import { ticketOf } from '../service/rail.ts';
import { coolingPace } from '../sources/environment.ts';
import type { Scene, Slot } from '../state.ts';
import { stationsIn } from '../station.ts';
import type { Contact } from './contact.ts';
import { type Food, is } from './food.ts';
import { foodOf, type Item, itemCalled } from './item.ts';
import { isInCup } from './liquid.ts';

/** The one station that every kitchen has, and its slot. */
export const PLATE = 'plate';
/** Where an item is for the moment in which it is taken from the stock. */
export const STOCK = 'stock';
const ON = 'on:';
const TALLEST_STACK = 4;
const STACKING_TICKS = 60;

/** A slot that does nothing to food: a board, or the plate. */
export function restingSlot(id: string, where: string): Slot {
  return { id, where, arrivingTicks: 30 };
}

export function topOf({ id }: Pick<Item, 'id'>): string {
  return ON + id;
}

export function isTop(slot: string): boolean {
  return slot.startsWith(ON);
}

/** The item that a slot is the top of. */
export function itemUnder(slot: string, scene: Pick<Scene, 'kitchen'>): Item | undefined {
  return isTop(slot) ? itemCalled(slot.slice(ON.length), scene) : undefined;
}

/** An item, and then each that it lies on, down to the one that is in a station or on the plate. */
export function stackUnder(item: Item, scene: Pick<Scene, 'kitchen'>): Item[] {
  const under = itemUnder(item.slot, scene);
  return under ? [item, ...stackUnder(under, scene)] : [item];
}

export function baseOf(item: Item, scene: Pick<Scene, 'kitchen'>): Item {
  return stackUnder(item, scene).at(-1)!;
}

/** Whether it is part of what it lies on, so that a hand that reaches for it gets that. */
export function clings(item: Item, scene: Scene): boolean {
  const food = foodOf(item, scene);
  return isTop(item.slot) && (is(food, 'scattered') || is(food, 'drink'));
}

/** With those that are on their way. */
export function itemsIn(slot: string, { kitchen }: Pick<Scene, 'kitchen'>): Item[] {
  return kitchen.items.filter((item) => item.slot === slot);
}

export function hasArrived({ arrivalTick }: Item, { kitchen }: Pick<Scene, 'kitchen'>): boolean {
  return kitchen.tick >= arrivalTick;
}

/** Those that have arrived. */
export function itemsLyingIn(slot: string, scene: Pick<Scene, 'kitchen'>): Item[] {
  return itemsIn(slot, scene).filter((item) => hasArrived(item, scene));
}

/** How many items high the stack is from this one up. */
function heightFrom(item: Item, scene: Scene): number {
  return 1 + Math.max(0, ...itemsIn(topOf(item), scene).map((rider) => heightFrom(rider, scene)));
}

/** Why one food will not lie on another. */
function whyNotStack(food: Food, under: Food): string | null {
  if (is(food, 'dish') && !is(food, 'drink')) return `The ${food.noun} stays in its dish.`;
  return is(under, 'rolls') || is(under, 'dish') ? `Nothing will stay on the ${under.noun}.` : null;
}

function slotOnTop(under: Item, base: Slot | undefined, scene: Scene): Slot {
  const food = foodOf(under, scene);
  return {
    id: topOf(under),
    where: `on the ${food.noun}`,
    arrivingTicks: STACKING_TICKS,
    arrivalEvent: 'stacked',
    floor: { width: food.width, most: 1, round: false },
    closed: base?.closed,
    hidden: base?.hidden,
    everyTicks: base?.everyTicks,
    refusal(item, laid) {
      const stack = stackUnder(under, scene);
      if (stack.includes(item)) return 'It cannot go on top of itself.';
      if (ticketOf(item, scene) !== ticketOf(under, scene)) return 'That is for another ticket.';
      if (stack.length + heightFrom(item, scene) > TALLEST_STACK) return 'That would topple.';
      const liquid = isInCup(item, laid) ? laid : isInCup(under, food) && food;
      if (liquid) return `The ${liquid.noun} is still a liquid.`;
      return whyNotStack(laid, food) ?? base?.whyNotStack ?? null;
    },
  };
}

/** The station that a slot is in. */
export function stationOf(slot: string, scene: Pick<Scene, 'kitchen'>): string {
  const under = itemUnder(slot, scene);
  return under ? stationOf(under.slot, scene) : slot.split('.')[0]!;
}

/** Every slot in the kitchen as it is now, by id. */
export function slotsIn(scene: Scene): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  for (const { rules, state, setup } of stationsIn(scene)) {
    for (const slot of rules.slots?.(state, setup, scene) ?? []) slots.set(slot.id, slot);
  }
  for (const item of scene.kitchen.items) {
    slots.set(topOf(item), slotOnTop(item, slots.get(baseOf(item, scene).slot), scene));
  }
  return slots;
}

/** The room's air, or air that has been warmed. */
export function inAir({ kitchen: { env }, setup }: Scene, kelvin = env.ambientKelvin): Contact {
  return { medium: 'air', kelvin, h: setup.cooking.stillAirH * coolingPace(env) };
}

/** Whether what lies there is being cooked, which is so wherever it cannot be served from. */
export function isAtWork(slot: Slot | undefined): boolean {
  return Boolean(slot?.whyNotServe);
}
