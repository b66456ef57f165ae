import { type BufferGeometry, Vector3 } from 'three/webgpu';

import { lerp } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';

/** How much the surface's true slopes are exaggerated. */
const SLOPE_GAIN = 1.7;
/** The slope of the crown that polishing leaves across a face, for each slice width off its axis. */
const CROWN = 2.6;
/** Bands of sheen slant across the metal: radians for each slice width along x and z. */
const BAND = { x: 8.5, z: 11 } as const;
const RIPPLE_SLOPE = 0.2;
const DULLEST = 0.42;

/**
 * Makes a metal part look polished. Lying flat it would mirror only the blank ceiling, so its
 * normals are bent to catch the walls and the window, and its paint is banded with sheen.
 */
export function polish(geometry: BufferGeometry): BufferGeometry {
  const positions = geometry.getAttribute('position');
  const normals = geometry.getAttribute('normal');
  const paint = geometry.getAttribute('paint');
  const [normal, colour] = [new Vector3(), new Vector3()];
  for (let index = 0; index < positions.count; index++) {
    const z = positions.getZ(index);
    const phase = positions.getX(index) * BAND.x + z * BAND.z;
    normal.fromBufferAttribute(normals, index);
    const flatness = smooth(Math.abs(normal.y), 0.97, 1);
    normal.x = normal.x * SLOPE_GAIN + flatness * RIPPLE_SLOPE * Math.cos(phase / 2);
    normal.z = normal.z * SLOPE_GAIN + flatness * CROWN * z;
    normal.normalize();
    normals.setXYZ(index, normal.x, normal.y, normal.z);

    // Two waves out of step, so that no two bands are alike. Bevels and curves stay brighter.
    const sheen = smooth(Math.sin(phase) + 0.6 * Math.sin(phase * 0.43 + 1), -1.3, 1.4);
    const dullest = lerp((1 + DULLEST) / 2, DULLEST, flatness);
    colour.fromBufferAttribute(paint, index).multiplyScalar(lerp(dullest, 1, sheen));
    paint.setXYZ(index, colour.x, colour.y, colour.z);
  }
  return geometry;
}
