import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { matte } from './finishes.ts';
import { assemble, part } from './parts.ts';
import { ellipsoid } from './shapes.ts';

const LEAF = matte([64, 124, 60]);
const SEGMENTS = 10;

/** Two fruits and their leaves for a label, about `size` each way from the origin, facing +z. */
export function fruitEmblem(colour: Rgb, size: number): BufferGeometry {
  const fruits = [-1, 1].map((side) =>
    part(ellipsoid([0.62, 0.6, 0.14], SEGMENTS), matte(colour), [0.5 * side, -0.26, 0]),
  );
  const leaves = [-1, 1].map((side) =>
    part(ellipsoid([0.56, 0.2, 0.1], SEGMENTS), LEAF, [0.46 * side, 0.58, 0], [0, 0, 0.45 * side]),
  );
  return assemble([...fruits, ...leaves]).scale(size, size, size);
}
