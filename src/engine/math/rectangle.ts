import type { Point } from './geometry.ts';
import { clamp } from './scalar.ts';

/** Upright, from its least corner. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

export function grown({ x, y, width, height }: Rectangle, margin: number): Rectangle {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function overlap(first: Rectangle, second: Rectangle): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

/** The point itself, if it is inside. */
export function nearestIn({ x, y, width, height }: Rectangle, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

export function holds(rectangle: Rectangle, point: Point): boolean {
  const { x, y } = nearestIn(rectangle, point);
  return x === point.x && y === point.y;
}
