// The shapes that shelf props are made of. Each is coloured at its vertices, and lies on y = 0.
import { type BufferGeometry, CircleGeometry, SphereGeometry, Vector3 } from 'three/webgpu';

import type { Outline } from '../../engine/math/geometry.ts';
import type { Rgb } from '../../engine/math/ramp.ts';
import { randomStream } from '../../engine/math/random.ts';
import { mean } from '../../engine/math/scalar.ts';
import { blend } from '../modelling/blend.ts';
import { matte } from '../modelling/finishes.ts';
import { assemble, part, type Triple } from '../modelling/parts.ts';
import { type Corner, lathe } from '../modelling/shapes.ts';
import { skin, warped } from '../modelling/vertices.ts';
import { linearChannels } from '../shading/colour.ts';

/** `share` is 0..1: up a ball, along a spindle, or outward from the middle of a cut face. */
export type Colouring = (point: Vector3, share: number) => Rgb;

/** More would be lost at the size that these are drawn. */
const MOST_CORNERS = 22;
/** Of a cut, from the middle of its face to its back: how far out each ring is, and how far down. */
const RINGS = [
  [0.02, 0],
  [0.3, 0],
  [0.55, 0],
  [0.74, 0],
  [0.86, 0],
  [0.91, 0],
  [1, 0.025],
  [1, Infinity],
] as const;

/** 0..1, and the same for the same place. */
export function speck({ x, y, z }: Vector3): number {
  const wave = Math.sin(
    Math.round(x * 900) * 1.3 + Math.round(y * 900) * 7.7 + Math.round(z * 900),
  );
  return Math.abs(wave * 437.5) % 1;
}

export function speckled(usual: Rgb, specks: Rgb = usual): Colouring {
  return (point) => blend(usual, specks, speck(point) ** 2);
}

export function painted(
  shape: BufferGeometry,
  roughness: number,
  colourAt: (point: Vector3, index: number) => Rgb,
): BufferGeometry {
  const paint = part(shape, { colour: [0, 0, 0], roughness }).getAttribute('paint');
  return warped(shape, (point, index) =>
    paint.setXYZ(index, ...linearChannels(colourAt(point, index))),
  );
}

/** Adds to the share of daylight that each vertex is kept from. */
export function shaded(shape: BufferGeometry, shadeAt: (point: Vector3) => number): BufferGeometry {
  const finish = shape.getAttribute('finish');
  return warped(shape, (point, index) =>
    finish.setZ(index, 1 - (1 - finish.getZ(index)) * (1 - shadeAt(point))),
  );
}

export function ball(radii: Triple, roughness: number, colouring: Colouring): BufferGeometry {
  const shape = new SphereGeometry(1, 12, 8).scale(...radii).translate(0, radii[1], 0);
  return painted(shape, roughness, (point) => colouring(point, point.y / (2 * radii[1])));
}

/** Upright, from a profile of radii and heights. */
export function turned(
  profile: readonly Corner[],
  roughness: number,
  colouring: Colouring,
  segments = 12,
): BufferGeometry {
  const height = Math.max(...profile.map(([, y]) => y));
  return painted(lathe(profile, segments), roughness, (point) =>
    colouring(point, point.y / height),
  );
}

/** Along x, through evenly spaced radii, with closed ends. `bow` bends both ends toward -z. */
export function spindle(
  length: number,
  radii: readonly number[],
  roughness: number,
  colouring: Colouring,
  bow = 0,
): BufferGeometry {
  const profile = radii.map((radius, at): Corner => [radius, (length * at) / (radii.length - 1)]);
  const shape = turned([[0, 0], ...profile, [0, length]], roughness, colouring, 8);
  shape.rotateZ(-Math.PI / 2).translate(-length / 2, Math.max(...radii), 0);
  return warped(shape, (point) => (point.z -= bow * (((2 * point.x) / length) ** 2 - 0.4)));
}

/** An outline of a grid that is `width` wide, as a slab with its face up. */
export function cutOf(
  outline: Outline,
  width: number,
  height: number,
  roughness: number,
  colouring: Colouring,
): BufferGeometry {
  const stride = Math.ceil(outline.length / MOST_CORNERS);
  const corners = outline.filter((_, index) => index % stride === 0);
  const turning = corners.map((at, index) => {
    const next = corners[(index + 1) % corners.length]!;
    return at.x * next.y - at.y * next.x;
  });
  if (mean(turning) < 0) corners.reverse();
  const middle = { x: mean(corners.map(({ x }) => x)), y: mean(corners.map(({ y }) => y)) };
  const rings = RINGS.map(([outward, down]) =>
    corners.map(({ x, y }) => ({
      position: [
        (middle.x - 0.5 + (x - middle.x) * outward) * width,
        Math.max(height - down, 0),
        -(middle.y - 0.5 + (y - middle.y) * outward) * width,
      ],
    })),
  );
  const cap = corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]);
  return painted(skin(rings, cap), roughness, (point, index) =>
    colouring(point, RINGS[Math.floor(index / corners.length)]![0]),
  );
}

/** Flat dots that lie at a height, within an oval: pores, seeds, veins of fat. */
export function flecks(
  count: number,
  [length, breadth]: readonly [number, number],
  colour: Rgb,
  [across, height, deep]: Triple,
): BufferGeometry {
  const random = randomStream(count, colour.join());
  const dots = Array.from({ length: count }, (_, index) => {
    const [out, bearing] = [Math.sqrt((index + 0.5) / count), index * 2.4 + random.between(0, 1)];
    const size = random.between(0.7, 1.2);
    const dot = new CircleGeometry(size, 6).scale(length, breadth, 1);
    const at: Triple = [across * out * Math.cos(bearing), height, deep * out * Math.sin(bearing)];
    return part(dot, matte(colour), at, [-Math.PI / 2, random.between(0, 3), 0]);
  });
  return assemble(dots);
}
