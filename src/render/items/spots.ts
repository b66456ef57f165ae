// Where each item of a slot lies, in that slot's own axes.
import type { Point } from '../../engine/math/geometry.ts';
import { type Floor, sizeOn } from '../../sim/items/floor.ts';
import type { Food } from '../../sim/items/food.ts';
import { foodOf, type Item } from '../../sim/items/item.ts';
import { portionsIn } from '../../sim/items/portions.ts';
import type { Scene } from '../../sim/state.ts';
import type { SlotView } from '../station-view.ts';
import { pack, withinRectangle } from './packing.ts';

/** Of an item's underside, in slice widths, with its turns about y and then z and its grid's width. */
export type Spot = Readonly<Record<'x' | 'y' | 'z' | 'yaw' | 'lean' | 'width', number>>;

export const MIDDLE: Spot = { x: 0, y: 0, z: 0, yaw: 0, lean: 0, width: 1 };
/** Left round each thing that is set out beside another. */
export const MARGIN = 0.03;

export function halfOf({ room }: Food, width: number): Point {
  return { x: room.x * width, y: room.y * width };
}

export function scaled({ x, y, z, width, ...turns }: Spot, scale: number): Spot {
  return { ...turns, x: x * scale, y: y * scale, z: z * scale, width: width * scale };
}

export function spotOnFloor(view: SlotView, floor: Floor, food: Food, at: Point): Spot {
  const { width, depth = width } = view;
  const size = sizeOn(floor, food) * width;
  return { ...MIDDLE, x: (at.x - 0.5) * width, z: (0.5 - at.y) * depth, width: size };
}

/** For a slot with no floor. Those of the order in hand that began there keep their places while they are away. */
export function spotsOnBoard(slot: string, view: SlotView, scene: Scene): Map<Item, Spot> {
  const { width, depth = width, widest = Infinity } = view;
  const own = portionsIn(scene)
    .filter(({ start }) => start === slot)
    .flatMap(({ ids }) => ids);
  const items = scene.kitchen.items.filter((item) => item.slot === slot || own.includes(item.id));
  const widthOf = (item: Item): number => Math.min(foodOf(item, scene).width, widest);
  if (view.xOf) {
    const spotOf = (item: Item): Spot => ({ ...MIDDLE, x: view.xOf!(item), width: widthOf(item) });
    return new Map(scene.kitchen.items.map((item) => [item, spotOf(item)]));
  }
  const margin = items.length > 1 ? MARGIN : 0;
  const halves = items.map((item) => halfOf(foodOf(item, scene), widthOf(item) + 4 * margin));
  const { patches, scale } = pack(halves, withinRectangle(width, depth));
  return new Map(
    items.map((item, index) => {
      const { x, y } = patches[index]!.at;
      return [item, { ...MIDDLE, x: x * scale, z: y * scale, width: widthOf(item) * scale }];
    }),
  );
}
