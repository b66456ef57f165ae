// Where pieces can lie: inside the rim, clear of each other, and in step with the bars.
import { distanceBetween, GRID_MIDDLE, type Point } from '../../../engine/math/geometry.ts';
import type { GrillSetup } from './setup.ts';
import { GRATE_BARS, GRATE_RADIUS, type GrateSide, type Piece } from './state.ts';

const ROWS = 100;
/** A piece's corners are round, so only this share of its room must be inside the rim. */
const CORNER = 0.8;
const TOUCHING = 1e-9;
const SIDE_X: Readonly<Record<GrateSide, number>> = { left: 0.25, right: 0.75 };

/** A piece that is moved keeps the same phase with the bars, so its marks stay sharp. */
const SPOTS: readonly Point[] = Array.from({ length: GRATE_BARS * ROWS }, (_, spot) => ({
  x: (spot % GRATE_BARS) / GRATE_BARS,
  y: Math.floor(spot / GRATE_BARS) / ROWS,
}));

function isInsideRim({ x, y }: Point, room: Point): boolean {
  const corner = {
    x: GRID_MIDDLE.x + Math.abs(x - GRID_MIDDLE.x) + room.x * CORNER,
    y: GRID_MIDDLE.y + Math.abs(y - GRID_MIDDLE.y) + room.y * CORNER,
  };
  return distanceBetween(corner, GRID_MIDDLE) <= GRATE_RADIUS;
}

function overlaps(first: Point, second: Point, room: Point): boolean {
  const within = (axis: keyof Point): boolean =>
    Math.abs(first[axis] - second[axis]) < 2 * room[axis] - TOUCHING;
  return within('x') && within('y');
}

/** Null when the grate has no room for it. */
export function nearestFreeSpot(
  inTheWay: readonly Piece[],
  { food: { room } }: GrillSetup,
  to: Point,
): Point | null {
  const others = inTheWay.filter(({ place }) => place === 'grate');
  let nearest: Point | null = null;
  for (const spot of SPOTS) {
    if (nearest && distanceBetween(spot, to) >= distanceBetween(nearest, to)) continue;
    if (isInsideRim(spot, room) && !others.some(({ at }) => overlaps(at, spot, room)))
      nearest = spot;
  }
  return nearest;
}

/** Its own row, on one side of the grate. */
export function rowOn(side: GrateSide, index: number, { food, pieces }: GrillSetup): Point {
  return { x: SIDE_X[side], y: GRID_MIDDLE.y + (2 * index - (pieces - 1)) * food.room.y };
}

export function sideOf({ x }: Point): GrateSide {
  return x < GRID_MIDDLE.x ? 'left' : 'right';
}
