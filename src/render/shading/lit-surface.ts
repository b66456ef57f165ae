import { type BufferGeometry, Mesh, type Node, NodeMaterial } from 'three/webgpu';

import type { Lightmap } from '../baking/lightmap.ts';
import { decode, develop } from './colour.ts';
import { LAYER } from './layers.ts';

/** A flat surface whose light is baked. `colour` is as a texture holds it. */
export function litSurface(shape: BufferGeometry, colour: Node<'vec3'>, { light }: Lightmap): Mesh {
  const material = new NodeMaterial();
  material.fragmentNode = develop(decode(colour).mul(light));
  const mesh = new Mesh(shape, material);
  mesh.renderOrder = LAYER.room;
  return mesh;
}
