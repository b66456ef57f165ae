// Where items can lie on a floor: inside its rim, and clear of each other.
import { distanceBetween, GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';
import { sum } from '../../engine/math/scalar.ts';
import type { Scene } from '../state.ts';
import { type Floor, sizeOn } from './floor.ts';
import type { Food } from './food.ts';
import { foodOf, type Item } from './item.ts';

/** Half of an item's extent along each axis of its floor, about its middle. */
interface Footprint {
  readonly at: Point;
  readonly room: Point;
}

const USUAL_STEPS: Point = { x: 64, y: 64 };
const RIM = 0.5;
/** An item's corners are round, so only this share of its room must be inside the rim. */
const CORNER = 0.8;
const TOUCHING = 1e-9;

/** Half of what an item takes up of a floor's grid. */
export function roomOn(floor: Floor, item: Item, scene: Scene): Point {
  return roomFor(floor, foodOf(item, scene));
}

export function roomFor(floor: Floor, food: Food): Point {
  const { width, depth = width } = floor;
  const size = sizeOn(floor, food);
  return { x: food.room.x * size, y: food.room.y * size * (width / depth) };
}

export function isInside({ round, reach = RIM }: Floor, { at, room }: Footprint): boolean {
  const x = Math.abs(at.x - GRID_MIDDLE.x) + room.x * CORNER;
  const y = Math.abs(at.y - GRID_MIDDLE.y) + room.y * CORNER;
  const corner = round ? Math.sqrt(x * x + y * y) : Math.max(x, y);
  const offMiddle = distanceBetween(at, GRID_MIDDLE);
  return offMiddle === 0 || (corner <= RIM && offMiddle <= reach);
}

function overlaps(first: Footprint, second: Footprint): boolean {
  const within = (axis: keyof Point): boolean =>
    Math.abs(first.at[axis] - second.at[axis]) < first.room[axis] + second.room[axis] - TOUCHING;
  return within('x') && within('y');
}

/** The nearest place to `wanted` that is free, or null if there is none. */
export function freeSpot(
  floor: Floor,
  item: Item,
  others: readonly Item[],
  wanted: Point,
  scene: Scene,
): Point | null {
  const { steps = USUAL_STEPS } = floor;
  const room = roomOn(floor, item, scene);
  const taken = others.map((other) => ({ at: other.at, room: roomOn(floor, other, scene) }));
  let nearest: Point | null = null;
  let least = Infinity;
  for (let row = 0; row < steps.y; row++) {
    for (let column = 0; column < steps.x; column++) {
      const spot = { at: { x: column / steps.x, y: row / steps.y }, room };
      const distance = distanceBetween(spot.at, wanted);
      if (
        distance >= least ||
        !isInside(floor, spot) ||
        taken.some((other) => overlaps(spot, other))
      )
        continue;
      [nearest, least] = [spot.at, distance];
    }
  }
  return nearest;
}

/** Places for them all in a row from front to back, or else from left to right. Null if the floor is too small for that. */
export function inARow(floor: Floor, items: readonly Item[], scene: Scene): Point[] | null {
  return rowOfFoods(
    floor,
    items.map((item) => foodOf(item, scene)),
  );
}

/** The same, before there are any items. */
export function rowOfFoods(floor: Floor, foods: readonly Food[]): Point[] | null {
  const rooms = foods.map((food) => roomFor(floor, food));
  const open = { ...floor, reach: RIM };
  for (const axis of ['y', 'x'] as const) {
    let edge = GRID_MIDDLE[axis] - sum(rooms.map((room) => room[axis]));
    const row = rooms.map((room) => {
      edge += 2 * room[axis];
      return { at: { ...GRID_MIDDLE, [axis]: edge - room[axis] }, room };
    });
    if (row.every((each) => isInside(open, each))) return row.map(({ at }) => at);
  }
  return null;
}
