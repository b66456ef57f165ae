// Sets things out side by side. It knows no scene.
import type { Point } from '../../engine/math/geometry.ts';
import { sum } from '../../engine/math/scalar.ts';

/** A rectangle on level ground: its middle, and half its extent. y runs toward the cook. */
export interface Patch {
  readonly at: Point;
  readonly half: Point;
}

/** The least scale of an area that holds a patch. */
export type Reach = (patch: Patch) => number;

/** Food has round corners, so only this share of a patch must be inside an oval. */
const CORNER = 0.8;

/** Of these radii. */
export function withinOval({ x, y }: Point): Reach {
  return ({ at, half }) =>
    Math.hypot((Math.abs(at.x) + CORNER * half.x) / x, (Math.abs(at.y) + CORNER * half.y) / y);
}

export function withinRectangle(width: number, depth: number): Reach {
  return ({ at, half }) =>
    2 * Math.max((Math.abs(at.x) + half.x) / width, (Math.abs(at.y) + half.y) / depth);
}

function inRows(halves: readonly Point[], columns: number): Patch[] {
  const rows = Array.from({ length: Math.ceil(halves.length / columns) }, (_, row) =>
    halves.slice(row * columns, (row + 1) * columns),
  );
  const depthOf = (row: readonly Point[]): number => Math.max(...row.map(({ y }) => y));
  let front = -sum(rows.map(depthOf));
  return rows.flatMap((row) => {
    let right = -sum(row.map(({ x }) => x));
    front += 2 * depthOf(row);
    return row.map((half) => {
      right += 2 * half.x;
      return { at: { x: right - half.x, y: front - depthOf(row) }, half };
    });
  });
}

/** In as many rows, from back to front, as fit best. `scale` is how far they must shrink to fit. */
export function pack(halves: readonly Point[], reach: Reach): { patches: Patch[]; scale: number } {
  const ways = halves.map((_, index) => inRows(halves, index + 1));
  const reachOf = (patches: readonly Patch[]): number => Math.max(1, ...patches.map(reach));
  const [patches = []] = ways.toSorted((first, second) => reachOf(first) - reachOf(second));
  return { patches, scale: 1 / reachOf(patches) };
}
