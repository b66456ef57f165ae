// The knife is steered over a square that is wider than the food's grid, and has the same middle.
import type { Point } from '../../../engine/math/geometry.ts';
import { clamp } from '../../../engine/math/scalar.ts';
import type { Task } from '../../../recipe/recipe.ts';
import type { CutPiece } from '../../../sim/items/chopped.ts';
import type { Food } from '../../../sim/items/food.ts';
import { type BoardCommand, type Chopping, KNIFE_STEPS } from '../commands.ts';
import type { BoardTuning } from '../tuning.ts';

/** The width of that square, in the food's grid widths. */
export const REACH = 1.3;

export function toGrid({ x, y }: Point): Point {
  return { x: 0.5 + (x - 0.5) * REACH, y: 0.5 + (y - 0.5) * REACH };
}

export function toReach({ x, y }: Point): Point {
  return { x: 0.5 + (x - 0.5) / REACH, y: 0.5 + (y - 0.5) / REACH };
}

/** `at` is a share of the knife's reach each way. */
export function knifeTo(at: Point, down: boolean): BoardCommand {
  const steps = (share: number): number => Math.round(clamp(share, 0, 1) * KNIFE_STEPS);
  return { type: 'board.knife', x: steps(at.x), y: steps(at.y), down };
}

export interface BoardSetup {
  /** Its `edge` is that of the knife that is out. */
  readonly tuning: BoardTuning;
  readonly isSharp: boolean;
  readonly tasks: readonly Task<Chopping>[];
  /** The foods that may leave a heel on the board. */
  readonly loaves: readonly Food[];
}

/** A stretch of a line, in grid coordinates as the cook sees them. */
export type Segment = readonly [from: Point, to: Point];

/** From the knife's going down to its being let go. */
export interface Stroke {
  /** The line is drawn, then sawn along once the hand turns back, and at last cut. */
  stage: 'drawing' | 'sawing' | 'through';
  segment: Segment;
  /** How far the blade has slid in the food, and whether it last slid toward the segment's end. */
  slidGrids: number;
  isOutward: boolean;
}

/** The rest of a loaf, which stays under the knife once a slice has gone. */
export interface Heel {
  readonly food: string;
  /** The id and the seed of the item that was cut from it. */
  readonly slice: string;
  readonly seed: number;
  readonly surface: number;
  readonly piece: CutPiece;
  /** Which that piece is in the surface. Any other has been sliced off. */
  readonly number: number;
}

export interface BoardState {
  /** Where the knife is, in the food's grid coordinates. */
  at: Point;
  stroke: Stroke | null;
  heel: Heel | null;
  /** The surface of the juice and crumbs, the id of the food that left them, and when they stop running. */
  readonly spill: { readonly surface: number; of: string | null; stillTick: number };
  /** The last cut. */
  readonly show: {
    cut: { readonly tick: number; readonly segment: Segment; readonly squashed: number } | null;
  };
}

export interface BoardPercept {
  /** The id of the item under the knife, or of the slice whose heel is. */
  readonly under: string | null;
  /** The cuts that are still marked out, as shares of the knife's reach. */
  readonly marks: readonly Segment[];
  /** Whether the food dents under the blade, and would be squashed by a push. */
  readonly isDenting: boolean;
  readonly stage: Stroke['stage'] | null;
}
