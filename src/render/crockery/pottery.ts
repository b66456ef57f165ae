// Ways to shape and decorate what is thrown on a wheel.
import type { BufferGeometry } from 'three/webgpu';

import type { Finish } from '../modelling/finishes.ts';
import { part, placed } from '../modelling/parts.ts';
import { type Corner, lathe } from '../modelling/shapes.ts';
import { sculpted } from '../modelling/vertices.ts';

export const SEGMENTS = 64;
/** Paint stands this far off its glaze, in slice widths. */
const PAINT = 0.003;

export function thrown(profile: readonly Corner[], finish: Finish): BufferGeometry {
  return part(lathe(profile, SEGMENTS), finish);
}

/** A ring of paint between two shares of the way along a straight part of a profile. */
export function band(
  [fromX, fromY]: Corner,
  [toX, toY]: Corner,
  shares: readonly [number, number],
  finish: Finish,
): BufferGeometry {
  const [x, y] = [toX - fromX, toY - fromY];
  const off = PAINT / Math.hypot(x, y);
  const ring = shares.map((share): Corner => [
    fromX + share * x + off * y,
    fromY + share * y - off * x,
  ]);
  return thrown(ring, finish);
}

/** So many of something, evenly round the y axis. */
export function around(count: number, make: (index: number) => BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) =>
    placed(make(index), [0, 0, 0], [0, (2 * Math.PI * index) / count, 0]),
  );
}

/** Waves all that is beyond the radius `from`, outward and upward, and most at a radius of 1. */
export function fluted(
  geometry: BufferGeometry,
  flutes: number,
  from: number,
  [outward, upward]: readonly [number, number],
): BufferGeometry {
  return sculpted(geometry, (point) => {
    const share = Math.max(Math.hypot(point.x, point.z) - from, 0) / (1 - from);
    const wave = share * (Math.cos(flutes * Math.atan2(point.z, point.x)) - 1);
    const swell = 1 + outward * wave;
    point.set(point.x * swell, point.y + upward * wave, point.z * swell);
  });
}
