// A slot is a place that holds items: a station's, the plate, or the top of another item.
import type { Placement } from '../../engine/fields/parity/cases.ts';
import { GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';
import { scaledPlacement } from '../sources/pattern.ts';
import type { Scene, TickContext } from '../state.ts';
import { stationsIn } from '../station.ts';
import type { Contacts } from './contact.ts';
import { type Food, is } from './food.ts';
import { foodOf, type Item, itemCalled } from './item.ts';

/** The floor of a slot in which it matters where an item lies. */
export interface Floor {
  /** Of its grid, in slice widths. */
  readonly width: number;
  /** The most of that which one item's grid takes. Wider food is heaped closer. */
  readonly most: number;
  /** Whether it is the circle that fills its grid. */
  readonly round: boolean;
  /** Items lie at whole steps of so many across it, as on the bars of a grate. */
  readonly steps?: Point;
  /** How far an item's middle may go from the floor's, in grid widths. */
  readonly reach?: number;
  /** Where an item is laid if the cook does not say. Without this, in the middle. */
  readonly entry?: Point;
}

export interface Slot {
  readonly id: string;
  /** Where an item in it is: "in the pan". */
  readonly where: string;
  /** How long an item takes to come here, and to go from here to the plate. */
  readonly arrivingTicks: number;
  readonly leavingTicks?: number;
  /** The kind of the event of an arrival. Without this, `landed`. */
  readonly arrivalEvent?: string;
  /** Without one, it holds any number of items wherever they fall. */
  readonly floor?: Floor;
  /** Why nothing in it can be reached just now, and nothing put in. */
  readonly closed?: string | null;
  /** Why an item in it cannot be served from there. */
  readonly whyNotServe?: string | null;
  /** Why nothing can be laid on an item in it. */
  readonly whyNotStack?: string;
  /** Whether what is in it cannot be seen. */
  readonly hidden?: boolean;
  /** Its items are cooked once in this many ticks, each in a tick of its own. */
  readonly everyTicks?: number;
  /** Why it would not hold this item. */
  refusal?(item: Item, food: Food): string | null;
  /** Without this, or where it gives null, an item lies in the room's air. */
  contacts?(item: Item, food: Food): Contacts | null;
  /** Tells the station what the cook has just done. */
  notice?(what: 'entered' | 'left' | 'slid' | 'flipped', item: Item, context: TickContext): void;
}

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
export function whyNotStack(food: Food, under: Food): string | null {
  if (is(food, 'dish')) return `The ${food.noun} stays in its dish.`;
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
      if (stack.length + heightFrom(item, scene) > TALLEST_STACK) return 'That would topple.';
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

/** The width of a food's grid, as a share of a floor's. */
export function sizeOn({ width, most }: Floor, food: Food): number {
  return Math.min(food.width / width, most);
}

/** Where an item's texels lie on its floor. A floor that has had a half turn takes them with it. */
export function placementOn(floor: Floor, item: Item, food: Food, floorTurned = false): Placement {
  const turned = item.turned !== floorTurned;
  const { x, y } = item.at;
  const middle = floorTurned ? { x: 2 * GRID_MIDDLE.x - x, y: 2 * GRID_MIDDLE.y - y } : item.at;
  return scaledPlacement({ x: item.flipped !== turned, y: turned }, sizeOn(floor, food), middle);
}
