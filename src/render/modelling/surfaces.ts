import { Mesh, NodeMaterial, type BufferGeometry, type Material, type Node } from 'three/webgpu';

/** An opaque material that shows a finished colour, with its vertices at `position` if that is given. */
export function solid(colour: Node<'vec4'>, position?: Node<'vec3'>): NodeMaterial {
  const material = new NodeMaterial();
  material.fragmentNode = colour;
  material.positionNode = position ?? null;
  return material;
}

/** A mesh that is drawn in one of the `LAYER`s. */
export function layered(
  shape: BufferGeometry | undefined,
  material: Material,
  layer: number,
): Mesh {
  const mesh = new Mesh(shape, material);
  mesh.renderOrder = layer;
  return mesh;
}
