// Which slot each item is shown in during one frame, and where in it.
import type { Point } from '../../engine/math/geometry.ts';
import { type Food, is } from '../../sim/items/food.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import {
  baseOf,
  isTop,
  itemsIn,
  itemUnder,
  PLATE,
  slotsIn,
  STOCK,
  topOf,
} from '../../sim/items/slot.ts';
import { isOwn, ticketOf } from '../../sim/service/rail.ts';
import type { KitchenSetup, Scene, Slot } from '../../sim/state.ts';
import type { FoodKit } from '../food/food-model.ts';
import { proportionsOf } from '../food/qualities.ts';
import { type Course, plate } from '../serving/plating.ts';
import type { SlotView } from '../station-view.ts';
import { type Spot, spotOnFloor, spotsOnBoard } from './spots.ts';

/** Items that share one part of the plate, which keeps room for all that were `ordered`. */
interface Helping {
  readonly food: Food;
  readonly ordered: number;
  readonly items: Item[];
}

/** Of the largest order. A morning has one for each ticket. */
export function mostCourses({ portions }: KitchenSetup): number {
  const beside = portions.map(({ ticket }) => portions.filter((each) => each.ticket === ticket));
  return Math.max(0, ...beside.map(({ length }) => length));
}

/** In a morning, a plate is of one ticket, which whatever is on it tells. */
function asOrdered(plated: readonly Item[], scene: Scene): Helping[] {
  const whose = plated[0] && ticketOf(plated[0], scene);
  const portions = scene.setup.portions.filter(({ ticket }) => ticket === whose);
  return portions.map(({ name, food, ids }) => {
    const items = plated.filter(({ portion }) => portion === name);
    // What is to be mixed into another has no room kept for it.
    const ordered = Math.max(ids.length, items.length);
    return { food: items[0] ? foodOf(items[0], scene) : food, ordered, items };
  });
}

/** With no order, pieces of one food lie together, unless they have been cut to different sizes. */
function asTheyCame(plated: readonly Item[], scene: Scene): Helping[] {
  const sortOf = ({ id, food, own }: Item): string => (own ? `item ${id}` : food);
  return [...new Set(plated.map(sortOf))].map((sort) => {
    const items = plated.filter((item) => sortOf(item) === sort);
    return { food: foodOf(items[0]!, scene), ordered: items.length, items };
  });
}

export class Whereabouts {
  readonly slots: ReadonlyMap<string, Slot>;
  /** In the room's axes. The top of an item joins them once that is posed. */
  readonly views: Map<string, SlotView>;
  readonly scene: Scene;
  readonly isServed: boolean;

  constructor(scene: Scene, views: Map<string, SlotView>, isServed: boolean) {
    this.scene = scene;
    this.slots = slotsIn(scene);
    this.views = views;
    this.isServed = isServed;
  }

  /** What no station shows is on the plate. All of a single order goes there for the verdict. */
  slotOf({ slot }: Item): string {
    if (itemUnder(slot, this.scene)) return slot;
    const isFetched = this.isServed && !this.scene.setup.isOpen && !this.scene.kitchen.rail;
    return isFetched || this.isPlate(slot) ? PLATE : slot;
  }

  isPlate(slot: string): boolean {
    const view = this.views.get(slot);
    // The courses are counted before any station has said what it shows.
    const { setup, kitchen } = this.scene;
    if ((setup.isOpen || kitchen.rail) && this.views.size === 0) return slot === PLATE;
    return slot === PLATE || (view ? 'onPlate' in view : slot !== STOCK);
  }

  /** The plate, or one of a morning's that is waiting its turn. */
  isDish(slot: string): boolean {
    return slot === PLATE || (!isTop(slot) && this.views.get(slot)?.scale !== undefined);
  }

  /** Whether it is for the ticket in hand, as everything is on a day with one order. */
  isInHand(item: Item): boolean {
    return isOwn(item, this.scene);
  }

  isLaden(item: Item): boolean {
    return itemsIn(topOf(item), this.scene).length > 0;
  }

  /** The slot that it, or the stack that it is in, is shown in. */
  groundOf(item: Item): string {
    return this.slotOf(baseOf(item, this.scene));
  }

  /** Those directly on a plate, by portion. A slice comes first, which is nearest the back. */
  courses(dish = PLATE): Helping[] {
    const { scene } = this;
    const plated = scene.kitchen.items
      .filter((item) => this.slotOf(item) === dish)
      .toSorted((first, second) => first.arrivalTick - second.arrivalTick);
    return (scene.setup.isOpen ? asTheyCame : asOrdered)(plated, scene)
      .filter(({ items, ordered }) => (this.isServed ? items.length : ordered) > 0)
      .toSorted(
        (first, second) => Number(is(second.food, 'slice')) - Number(is(first.food, 'slice')),
      );
  }

  /** `cut` are the items that the judge cuts open. */
  spotsOnPlate(
    radii: Point,
    kitOf: (food: string) => FoodKit,
    cut: readonly Item[],
    dish = PLATE,
  ): Map<Item, Spot> {
    const all = this.courses(dish);
    const courses = all.map(({ food, ordered, items }): Course => {
      items.sort((first, second) => Number(cut.includes(second)) - Number(cut.includes(first)));
      const kit = kitOf(food.id);
      // Nothing will stay on a piece that leans on another.
      const plating = items.some((item) => this.isLaden(item)) ? undefined : kit.plating;
      const room = (cut.includes(items[0]!) && kit.roomOnceCut) || food.room;
      const proportions = proportionsOf(food, kit);
      const most = this.isServed ? items.length : ordered;
      return { food: { ...food, room }, plating, proportions, count: items.length, most };
    });
    const spots = plate(courses, radii, this.isServed);
    return new Map(
      all.flatMap(({ items }, at) => items.map((item, nth) => [item, spots[at]![nth]!])),
    );
  }

  /** In any slot but the plate. */
  spotIn(slot: string, view: SlotView, item: Item, at = item.at): Spot | undefined {
    const floor = this.slots.get(slot)?.floor;
    return floor
      ? spotOnFloor(view, floor, foodOf(item, this.scene), at)
      : spotsOnBoard(slot, view, this.scene).get(item);
  }
}
