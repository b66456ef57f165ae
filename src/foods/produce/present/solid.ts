// A solid as flat facets, which a plane can cleave. Lengths are in grid widths, about the solid's middle.
import { type Plane, Vector3 } from 'three/webgpu';

export interface Corner {
  readonly at: Vector3;
  readonly normal: Vector3;
}

/** Trim is a stalk or a leaf. It has no inside. */
export const STUFF = { skin: 0, flesh: 1, trim: 2 } as const;

/** Its corners run anticlockwise, seen from outside. */
export interface Facet {
  readonly stuff: (typeof STUFF)[keyof typeof STUFF];
  readonly corners: readonly Corner[];
}

export type Solid = readonly Facet[];

const SAME_PLACE_SQUARED = 1e-10;

export function middleOf(corners: readonly Corner[]): Vector3 {
  return corners
    .reduce((total, { at }) => total.add(at), new Vector3())
    .divideScalar(corners.length);
}

/** A closed surface from a point for each `along` and `round`, both 0..1. It turns right-handed about the way along. */
export function turned(
  pointAt: (along: number, round: number) => Vector3,
  [rings, sides]: readonly [number, number],
  stuff: Facet['stuff'],
): Solid {
  const nudge = 1e-3;
  const cornerAt = (along: number, round: number): Corner => {
    const inland = Math.min(Math.max(along, 2 * nudge), 1 - 2 * nudge);
    const lengthways = pointAt(inland + nudge, round).sub(pointAt(inland - nudge, round));
    const roundways = pointAt(inland, round + nudge).sub(pointAt(inland, round - nudge));
    return { at: pointAt(along, round), normal: roundways.cross(lengthways).normalize() };
  };
  const net = Array.from({ length: rings + 1 }, (_ring, ring) =>
    Array.from({ length: sides }, (_side, side) => cornerAt(ring / rings, side / sides)),
  );
  return net.slice(1).flatMap((ahead, ring) =>
    ahead.map((_, side): Facet => {
      const [behind, next] = [net[ring]!, (side + 1) % sides];
      return { stuff, corners: [behind[side]!, behind[next]!, ahead[next]!, ahead[side]!] };
    }),
  );
}

/** The cut face, from the edges that the plane has made, each of which ends where another starts. */
function facesOf(edges: (readonly [from: Vector3, to: Vector3])[], normal: Vector3): Facet[] {
  const faces: Facet[] = [];
  while (edges.length > 0) {
    const corners: Corner[] = [];
    for (let next = 0; next >= 0;) {
      const [from, to] = edges.splice(next, 1)[0]!;
      corners.push({ at: from, normal });
      next = edges.findIndex(([start]) => start.distanceToSquared(to) < SAME_PLACE_SQUARED);
    }
    if (corners.length > 2) faces.push({ stuff: STUFF.flesh, corners });
  }
  return faces;
}

/** What lies behind a plane, closed with flesh. */
export function cleft(solid: Solid, plane: Plane): Solid {
  const kept: Facet[] = [];
  const edges: (readonly [Vector3, Vector3])[] = [];
  for (const facet of solid) {
    const heights = facet.corners.map(({ at }) => plane.distanceToPoint(at));
    if (heights.every((height) => height > 0)) continue;
    if (heights.every((height) => height <= 0)) {
      kept.push(facet);
      continue;
    }
    const corners: Corner[] = [];
    let [exit, firstEntry]: (Vector3 | undefined)[] = [];
    const close = (entry: Vector3): void => {
      const isEdge =
        exit && facet.stuff !== STUFF.trim && entry.distanceToSquared(exit) >= SAME_PLACE_SQUARED;
      if (isEdge) edges.push([entry, exit!]);
      exit = undefined;
    };
    facet.corners.forEach((from, index) => {
      const next = (index + 1) % heights.length;
      const [to, start, end] = [facet.corners[next]!, heights[index]!, heights[next]!];
      if (start <= 0) corners.push(from);
      if (start <= 0 === end <= 0) return;
      const share = start / (start - end);
      const at = from.at.clone().lerp(to.at, share);
      corners.push({ at, normal: from.normal.clone().lerp(to.normal, share).normalize() });
      if (start <= 0) exit = at;
      else if (exit) close(at);
      else firstEntry = at;
    });
    if (firstEntry) close(firstEntry);
    kept.push({ stuff: facet.stuff, corners });
  }
  return [...kept, ...facesOf(edges, plane.normal)];
}
