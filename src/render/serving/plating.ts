// Where everything on the plate lies. Each portion is a course, with a share of the plate to itself.
import { Vector3, type Vector3Like } from 'three/webgpu';

import type { Point } from '../../engine/math/geometry.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { type Food, is } from '../../sim/items/food.ts';
import type { FoodKit, Seat } from '../food/food-model.ts';
import { pack, type Patch, withinOval } from '../items/packing.ts';
import { halfOf, MARGIN, scaled, type Spot } from '../items/spots.ts';

export interface Course {
  readonly food: Food;
  /** What this try's is scaled by. */
  readonly proportions: Vector3Like;
  /** How many are on the plate, and how many it keeps room for. */
  readonly count: number;
  readonly most: number;
  /** Without this, they lie side by side. */
  readonly plating?: FoodKit['plating'];
}

/** The judge sees a food's grid at least this wide, and none is wider than the plate allows. */
const PLATED_WIDTH = { least: 0.68, most: 1.35 } as const;
/** A slice is thrown on, and does not land square. In radians about y. */
const SLICE_SLANT = -0.14;
/** Several of one food keep to about this radius of their grid's widths, if they can. */
const TIGHTEST = withinOval({ x: 0.1, y: 0.1 });

function sideBySide(food: Food, count: number): Seat[] {
  const halves = Array.from({ length: count }, () => halfOf(food, 1 + 4 * MARGIN));
  const yaw = is(food, 'slice') ? SLICE_SLANT : 0;
  return pack(halves, TIGHTEST).patches.map(({ at }) => [at.x, 0, at.y, yaw, 0]);
}

function spotsOf({ food, plating, proportions }: Course, count: number, isServed: boolean): Spot[] {
  const unit = clamp(food.width, isServed ? PLATED_WIDTH.least : 0, PLATED_WIDTH.most);
  const seats = plating?.(count, isServed) ?? sideBySide(food, count);
  return seats.map(([x, y, z, yaw, lean, scale = 1]) => {
    const at = new Vector3(x, y, z).multiply(proportions).multiplyScalar(unit);
    return { x: at.x, y: at.y, z: at.z, yaw, lean, width: scale * unit };
  });
}

function patchesOf(course: Course, isServed: boolean): Patch[] {
  const { food, proportions } = course;
  return spotsOf(course, course.most, isServed).map(({ x, z, width }) => {
    const half = halfOf(food, width);
    return { at: { x, y: z }, half: { x: half.x * proportions.x, y: half.y * proportions.z } };
  });
}

function halfAround(patches: readonly Patch[]): Point {
  const along = (axis: keyof Point): number =>
    MARGIN + Math.max(...patches.map(({ at, half }) => Math.abs(at[axis]) + half[axis]));
  return { x: along('x'), y: along('y') };
}

/** Each course's spots, on a well of these radii. They all shrink alike if they must. */
export function plate(courses: readonly Course[], radii: Point, isServed: boolean): Spot[][] {
  const well = withinOval(radii);
  const pieces = courses.map((course) => patchesOf(course, isServed));
  const { patches } = pack(pieces.map(halfAround), well);
  const reaches = patches.flatMap((share, index) =>
    pieces[index]!.map(({ at, half }) =>
      well({ at: { x: at.x + share.at.x, y: at.y + share.at.y }, half }),
    ),
  );
  const scale = 1 / Math.max(1, ...reaches);
  return patches.map(({ at }, index) => {
    const course = courses[index]!;
    if (course.count === 0) return [];
    return spotsOf(course, course.count, isServed).map((spot) =>
      scaled({ ...spot, x: spot.x + at.x, z: spot.z + at.y }, scale),
    );
  });
}
