import type { BufferGeometry } from 'three/webgpu';

import { leafGeometry } from '../../../render/modelling/leaf.ts';
import { assemble, placed } from '../../../render/modelling/parts.ts';

/** The tip of a stem of basil, sized to lie on a tomato of unit radius. */
export function basilGeometry(): BufferGeometry {
  const leaves = [1.25, 1, 0.55].map((length, index) => {
    const leaf = leafGeometry().scale(length, length, length);
    return placed(leaf, [0.15, 0, -0.3], [0.1, index * 2.3 - 0.1, 0.4 + index * 0.1]);
  });
  return assemble(leaves);
}
