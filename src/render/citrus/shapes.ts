// A citrus fruit of radius a half, about the origin. Its cut face is y = 0.
import { type BufferGeometry, RingGeometry } from 'three/webgpu';

import { satin } from '../modelling/finishes.ts';
import { part } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe } from '../modelling/shapes.ts';
import { sculpted } from '../modelling/vertices.ts';

export const FRUIT_RADIUS = 0.5;
/** How far below its cut face a half reaches, since it is a little flat at the pole. */
export const HALF_DEPTH = 0.46;
const SEGMENTS = 48;
const RINGS = 14;

/** The skin of a half, which hangs below its face. */
export function domeGeometry(): BufferGeometry {
  const profile = Array.from({ length: RINGS + 1 }, (_, ring): Corner => {
    const angle = (Math.PI / 2) * (ring / RINGS);
    return [FRUIT_RADIUS * Math.sin(angle), -HALF_DEPTH * Math.cos(angle)];
  });
  return lathe(profile, SEGMENTS);
}

/** It has rings enough to be hollowed out. */
export function faceGeometry(): BufferGeometry {
  return new RingGeometry(0, FRUIT_RADIUS, SEGMENTS, RINGS).rotateX(-Math.PI / 2);
}

/** A plump teardrop along x, a tenth of a fruit long. For the prop material. */
export function pipGeometry(): BufferGeometry {
  const seed = sculpted(ellipsoid([0.058, 0.022, 0.03], 12), (point) => {
    point.z *= 1 - 9 * point.x;
  });
  return part(seed, { ...satin([246, 232, 190]), roughness: 0.25 });
}
