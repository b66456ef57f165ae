import {
  type BufferGeometry,
  Float32BufferAttribute,
  Mesh,
  type NodeMaterial,
  PlaneGeometry,
} from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { assemble } from '../modelling/parts.ts';

/**
 * Unit strips for a material's `positionNode` to shape. Each has a `strip` attribute: its place
 * among the others, then two random numbers, all 0..1.
 */
export function stripMesh(
  material: NodeMaterial,
  count: number,
  segments: number,
  layer: number,
): Mesh {
  const random = randomStream(count, 'strips');
  const strips = Array.from({ length: count }, (_, index): BufferGeometry => {
    const strip = new PlaneGeometry(1, 1, 1, segments);
    const values = [(index + 0.5) / count, random.between(0, 1), random.between(0, 1)];
    const perVertex = Array.from({ length: strip.getAttribute('uv').count }, () => values);
    return strip.setAttribute('strip', new Float32BufferAttribute(perVertex.flat(), 3));
  });
  const mesh = new Mesh(assemble(strips), material);
  mesh.frustumCulled = false;
  mesh.renderOrder = layer;
  return mesh;
}
