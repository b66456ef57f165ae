import { attribute, uv } from 'three/tsl';
import { Mesh, type NodeMaterial, PlaneGeometry } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { assemble, type Triple } from '../modelling/parts.ts';
import { tagged } from '../modelling/vertices.ts';

/** The three numbers of the strip that is being drawn. */
export const strip = attribute<'vec3'>('strip', 'vec3');
/** Where on it a point is: 0..1 from its foot, and -0.5..0.5 from its middle. */
export const along = uv().y;
export const across = uv().x.sub(0.5);

/** Unit strips for a material's `positionNode` to shape, one for each set of numbers. */
export function stripsOf(
  material: NodeMaterial,
  numbers: readonly Triple[],
  segments: number,
  layer: number,
): Mesh {
  const strips = numbers.map((own) => tagged(new PlaneGeometry(1, 1, 1, segments), 'strip', own));
  const mesh = new Mesh(assemble(strips), material);
  mesh.frustumCulled = false;
  mesh.renderOrder = layer;
  return mesh;
}

/** Strips whose numbers are their place among the others and then two random ones, all 0..1. */
export function stripMesh(
  material: NodeMaterial,
  count: number,
  segments: number,
  layer: number,
): Mesh {
  const random = randomStream(count, 'strips');
  const numbers = Array.from({ length: count }, (_, index): Triple => {
    return [(index + 0.5) / count, random.between(0, 1), random.between(0, 1)];
  });
  return stripsOf(material, numbers, segments, layer);
}
