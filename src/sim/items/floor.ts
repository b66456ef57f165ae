import type { Placement } from '../../engine/fields/parity/cases/draws.ts';
import { GRID_MIDDLE, type Point } from '../../engine/math/geometry.ts';
import { scaledPlacement } from '../sources/pattern.ts';
import type { Food } from './food.ts';
import { type Item, mirroringOf } from './item.ts';

/** The floor of a slot in which it matters where an item lies. */
export interface Floor {
  /** Of its grid, in slice widths. */
  readonly width: number;
  /** From front to back, if that is not its width. */
  readonly depth?: number;
  /** The most of its width that one item's grid takes. Wider food is heaped closer. */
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

/** The width of a food's grid, as a share of a floor's. */
export function sizeOn({ width, most }: Floor, food: Food): number {
  // A liquid runs as far as it will.
  return Math.min(food.width / width, food.film ? 1 : most);
}

/** Where an item's texels lie on its floor. A floor that has had a half turn takes them with it. */
export function placementOn(floor: Floor, item: Item, food: Food, floorTurned = false): Placement {
  const mirrored = mirroringOf({ flipped: item.flipped, turned: item.turned !== floorTurned });
  const { x, y } = item.at;
  const middle = floorTurned ? { x: 2 * GRID_MIDDLE.x - x, y: 2 * GRID_MIDDLE.y - y } : item.at;
  return scaledPlacement(mirrored, sizeOn(floor, food), middle);
}
