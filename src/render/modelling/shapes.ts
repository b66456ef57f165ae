import {
  BufferGeometry,
  CatmullRomCurve3,
  LatheGeometry,
  ShapeUtils,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three/webgpu';

import type { Triple } from './parts.ts';
import { skin } from './vertices.ts';

/** A corner of a polygon or profile, rounded off over `radius`. */
export type Corner = readonly [x: number, y: number, radius?: number];

/** Rounder corners get more segments, up to this many. */
const MOST_CORNER_STEPS = 8;
/** A lathe profile stays this far off its axis, where its normals would fan into a starburst. */
const AXIS_CLEARANCE = 1e-4;

/** A bevel deeper than this share of a corner's radius would fold the face over itself. */
const DEEPEST_BEVEL = 0.6;

function cornerSteps(radius: number): number {
  return Math.min(Math.ceil(Math.sqrt(radius) * 16), MOST_CORNER_STEPS);
}

/** Replaces each corner that has a radius by a curve. */
function rounded(corners: readonly Corner[]): Vector2[] {
  const points = corners.map(([x, y]) => new Vector2(x, y));
  return points.flatMap((point, index) => {
    const radius = corners[index]![2] ?? 0;
    if (radius === 0) return [point];
    const toward = (neighbour: Vector2): Vector2 =>
      neighbour.clone().sub(point).clampLength(0, radius).add(point);
    const entry = toward(points.at(index - 1)!);
    const exit = toward(points[(index + 1) % points.length]!);
    const steps = cornerSteps(radius);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const share = step / steps;
      return entry.clone().lerp(point, share).lerp(point.clone().lerp(exit, share), share);
    });
  });
}

/** A counter-clockwise polygon extruded along z about its middle, with both edges rounded. */
export function slab(corners: readonly Corner[], depth: number, bevel: number): BufferGeometry {
  const outline = rounded(corners);
  const outward = outline.map((point, index) => {
    const incoming = point.clone().sub(outline.at(index - 1)!);
    const outgoing = outline[(index + 1) % outline.length]!.clone().sub(point);
    // Weighting by length keeps a long flat side flat.
    const along = incoming.add(outgoing).normalize();
    return new Vector2(along.y, -along.x);
  });
  const steps = cornerSteps(bevel);
  const quarter = Array.from({ length: steps + 1 }, (_, step) => (step / steps) * (Math.PI / 2));
  const rings = [
    ...quarter.map((angle) => ({ angle, z: depth / 2 - bevel })),
    ...quarter.map((angle) => ({ angle: angle + Math.PI / 2, z: bevel - depth / 2 })),
  ];
  const loops = rings.map(({ angle, z }) => {
    const inset = bevel * (1 - Math.sin(angle));
    return outward.map(({ x, y }, index) => {
      const point = outline[index]!;
      return {
        position: [point.x - x * inset, point.y - y * inset, z + bevel * Math.cos(angle)],
        normal: [x * Math.sin(angle), y * Math.sin(angle), Math.cos(angle)],
      };
    });
  });
  const face = outline.map((point, index) =>
    point.clone().addScaledVector(outward[index]!, -bevel),
  );
  return skin(loops, ShapeUtils.triangulateShape(face, []).flat());
}

/** A box about its centre. `radius` rounds its outline as seen along z, and `bevel` its faces. */
export function roundedBox(size: Triple, radius: number, bevel = radius): BufferGeometry {
  const [x, y] = [size[0] / 2, size[1] / 2];
  const corners: Corner[] = [
    [-x, -y, radius],
    [x, -y, radius],
    [x, y, radius],
    [-x, y, radius],
  ];
  return slab(corners, size[2], Math.min(bevel, radius * DEEPEST_BEVEL, size[2] / 2));
}

/** A rounded box whose outline is seen from above. */
export function tray([x, y, z]: Triple, radius: number, bevel: number): BufferGeometry {
  return roundedBox([x, z, y], radius, bevel).rotateX(-Math.PI / 2);
}

/** Spins a profile of radii and heights about y. It runs up the outside, then inward. */
export function lathe(profile: readonly Corner[], segments = 28): BufferGeometry {
  const points = rounded(profile).map(({ x, y }) => new Vector2(Math.max(x, AXIS_CLEARANCE), y));
  return new LatheGeometry(points, segments);
}

/** A disc or peg standing on y = 0, with its top edge rounded. */
export function puck(radius: number, height: number, bevel: number, segments = 20): BufferGeometry {
  const profile: Corner[] = [
    [radius, 0],
    [radius, height, bevel],
    [0, height],
  ];
  return lathe(profile, segments);
}

export function tube(path: readonly Triple[], radius: number, segments = 16): BufferGeometry {
  const curve = new CatmullRomCurve3(path.map((point) => new Vector3(...point)));
  return new TubeGeometry(curve, segments, radius, 8);
}

export function ellipsoid(radii: Triple, segments = 16): BufferGeometry {
  return new SphereGeometry(1, segments, Math.ceil(segments * 0.7)).scale(...radii);
}

/** A level ring of wire about the y axis. */
export function hoop(radius: number, thickness: number, segments = 56): BufferGeometry {
  return new TorusGeometry(radius, thickness, 6, segments).rotateX(Math.PI / 2);
}

/** A straight band about y, such as a label or a painted ring. */
export function sleeve(radius: number, bottom: number, top: number, segments = 28): BufferGeometry {
  const profile = [bottom, top].map((y): Corner => [radius, y]);
  return lathe(profile, segments);
}
