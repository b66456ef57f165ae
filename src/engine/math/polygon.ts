// Measuring and splitting convex outlines, which run anticlockwise.
import { distanceBetween, type Outline, type Point } from './geometry.ts';
import { lerp, sum } from './scalar.ts';

/** The points that are `offset` along a unit `normal`. */
export interface Line {
  readonly normal: Point;
  readonly offset: number;
}

export function dot(first: Point, second: Point): number {
  return first.x * second.x + first.y * second.y;
}

export function edgesOf(outline: Outline): (readonly [from: Point, to: Point])[] {
  return outline.map((from, index) => [from, outline[(index + 1) % outline.length]!]);
}

/** Its normal is to the right of the way from one to the other, and so out of an outline. */
export function lineThrough(from: Point, to: Point): Line {
  const length = distanceBetween(from, to);
  const normal = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  return { normal, offset: dot(normal, from) };
}

export function reversed({ normal, offset }: Line): Line {
  return { normal: { x: -normal.x, y: -normal.y }, offset: -offset };
}

/** The unit vector that runs along it. */
export function wayOf({ normal }: Line): Point {
  return { x: -normal.y, y: normal.x };
}

const twiceArea = ([from, to]: readonly [Point, Point]): number => from.x * to.y - to.x * from.y;

export function areaOf(outline: Outline): number {
  return Math.abs(sum(edgesOf(outline).map(twiceArea))) / 2;
}

export function centroidOf(outline: Outline): Point {
  const edges = edgesOf(outline);
  const along = (axis: keyof Point): number =>
    sum(edges.map((edge) => (edge[0][axis] + edge[1][axis]) * twiceArea(edge))) /
    (3 * sum(edges.map(twiceArea)));
  return { x: along('x'), y: along('y') };
}

/** From where to where some points reach along a unit vector. */
export function reachOf(points: readonly Point[], way: Point): readonly [from: number, to: number] {
  const places = points.map((point) => dot(point, way));
  return [Math.min(...places), Math.max(...places)];
}

export function extentOf(points: readonly Point[], way: Point): number {
  const [from, to] = reachOf(points, way);
  return to - from;
}

/** What lies behind a line, and the points at which the line crosses the outline. */
export function clipped(outline: Outline, line: Line): { kept: Outline; crossings: Point[] } {
  const kept: Point[] = [];
  const crossings: Point[] = [];
  for (const [from, to] of edgesOf(outline)) {
    const [start, end] = [dot(from, line.normal) - line.offset, dot(to, line.normal) - line.offset];
    if (start <= 0) kept.push(from);
    if (start <= 0 === end <= 0) continue;
    const share = start / (start - end);
    const crossing = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    crossings.push(crossing);
    if (start !== 0 && end !== 0) kept.push(crossing);
  }
  return { kept, crossings };
}

/** The least that callipers could close on, and its extent the other way. */
export interface Gauge {
  readonly width: number;
  readonly length: number;
  /** The unit vector across its width. */
  readonly across: Point;
}

/** An edge shorter than this has no direction to speak of. */
const SHORTEST_EDGE = 1e-9;

export function gaugeOf(outline: Outline): Gauge {
  let least: Gauge | undefined;
  for (const [from, to] of edgesOf(outline)) {
    if (distanceBetween(from, to) < SHORTEST_EDGE) continue;
    const line = lineThrough(from, to);
    const width = extentOf(outline, line.normal);
    if (!least || width < least.width)
      least = { width, length: extentOf(outline, wayOf(line)), across: line.normal };
  }
  return least ?? { width: 0, length: 0, across: { x: 1, y: 0 } };
}
