import { clamp, lerp } from './scalar.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const GRID_MIDDLE: Point = { x: 0.5, y: 0.5 };

/** A closed polygon. The last point joins the first. */
export type Outline = readonly Point[];

/** The nearest point that is no further than this from the grid's middle. */
export function withinReach(at: Point, reach: number): Point {
  const share = Math.min(1, reach / distanceBetween(at, GRID_MIDDLE));
  return { x: lerp(GRID_MIDDLE.x, at.x, share), y: lerp(GRID_MIDDLE.y, at.y, share) };
}

/** Across the grid's middle, along either axis or both. It is its own reverse. */
export function mirroredBy({ x, y }: Point, axes: Record<keyof Point, boolean>): Point {
  return { x: axes.x ? 1 - x : x, y: axes.y ? 1 - y : y };
}

export function distanceBetween(first: Point, second: Point): number {
  const across = second.x - first.x;
  const up = second.y - first.y;
  return Math.sqrt(across * across + up * up);
}

function forEachEdge(outline: Outline, visit: (from: Point, to: Point) => void): void {
  outline.forEach((from, index) => visit(from, outline[(index + 1) % outline.length]!));
}

/** Rounds a polygon by cutting its corners (Chaikin). Each pass doubles the points. */
export function roundCorners(outline: Outline, passes: number): Outline {
  if (passes === 0) return outline;
  const cut: Point[] = [];
  forEachEdge(outline, (from, to) => {
    cut.push({ x: 0.75 * from.x + 0.25 * to.x, y: 0.75 * from.y + 0.25 * to.y });
    cut.push({ x: 0.25 * from.x + 0.75 * to.x, y: 0.25 * from.y + 0.75 * to.y });
  });
  return roundCorners(cut, passes - 1);
}

const CIRCLE_PASSES = 2;
/** Cutting a regular octagon's corners leaves a near circle of this share of its radius. */
const OCTAGON_SHRINK = 0.925;

/** Round to within a few percent, and made with no sine. */
export function circle(centre: Point, radius: number): Outline {
  const far = radius / OCTAGON_SHRINK;
  const near = far / Math.SQRT2;
  const half = [
    [far, 0],
    [near, near],
    [0, far],
    [-near, near],
  ] as const;
  const corners = [1, -1].flatMap((side) =>
    half.map(([x, y]) => ({ x: centre.x + side * x, y: centre.y + side * y })),
  );
  return roundCorners(corners, CIRCLE_PASSES);
}

/** Distance from a point to the outline: positive inside, negative outside. */
export function depthInside(outline: Outline, point: Point): number {
  let nearestSquared = Infinity;
  let inside = false;
  forEachEdge(outline, (from, to) => {
    const edgeX = to.x - from.x;
    const edgeY = to.y - from.y;
    const pointX = point.x - from.x;
    const pointY = point.y - from.y;
    const along = clamp((pointX * edgeX + pointY * edgeY) / (edgeX * edgeX + edgeY * edgeY), 0, 1);
    const gapX = pointX - along * edgeX;
    const gapY = pointY - along * edgeY;
    nearestSquared = Math.min(nearestSquared, gapX * gapX + gapY * gapY);
    const straddles = from.y > point.y !== to.y > point.y;
    if (straddles && pointX < (edgeX * pointY) / edgeY) inside = !inside;
  });
  return inside ? Math.sqrt(nearestSquared) : -Math.sqrt(nearestSquared);
}
