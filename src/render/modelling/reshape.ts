import type { BufferAttribute, BufferGeometry, Mesh } from 'three/webgpu';

function buffersOf({ attributes, index }: BufferGeometry): BufferAttribute[] {
  return [...Object.values(attributes), index].filter(Boolean) as BufferAttribute[];
}

function sizesOf(geometry: BufferGeometry): string {
  return buffersOf(geometry)
    .map(({ array }) => array.length)
    .join();
}

/** Gives a mesh a new shape. One of the same sizes goes into its old buffers, so none is made mid-cook. */
export function reshape(mesh: Mesh, shape: BufferGeometry): void {
  const { geometry } = mesh;
  if (sizesOf(geometry) !== sizesOf(shape)) {
    geometry.dispose();
    mesh.geometry = shape;
    return;
  }
  const sources = buffersOf(shape);
  buffersOf(geometry).forEach((buffer, at) => {
    buffer.set(sources[at]!.array).needsUpdate = true;
  });
  geometry.computeBoundingSphere();
}
