import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three/webgpu';

/** The numbers of each attribute at one vertex. */
export interface Vertex {
  readonly position: readonly number[];
  readonly [attribute: string]: readonly number[];
}

/** Vertices that have no `normal` are smoothed. Without `indices`, each three make a triangle. */
export function geometryOf(vertices: readonly Vertex[], indices?: number[]): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(indices ?? null);
  for (const [name, { length }] of Object.entries(vertices[0]!)) {
    const values = new Float32BufferAttribute(length * vertices.length, length);
    vertices.forEach((vertex, index) => values.set(vertex[name]!, index * length));
    geometry.setAttribute(name, values);
  }
  if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
  return geometry;
}

/**
 * Skins closed loops of as many vertices each by quads. `front` and `back` are triangles of one
 * loop, which cap the first and the last.
 */
export function skin(
  rings: readonly (readonly Vertex[])[],
  front: number[] = [],
  back = front,
): BufferGeometry {
  const count = rings[0]!.length;
  const indices = [...front];
  const last = (rings.length - 1) * count;
  for (let here = 0; here < last; here++) {
    const next = here - (here % count) + ((here + 1) % count);
    indices.push(here, here + count, next, next, here + count, next + count);
  }
  return geometryOf(rings.flat(), [...indices, ...back.map((index) => index + last).toReversed()]);
}

/** Gives every vertex the same numbers for an attribute. */
export function tagged(
  geometry: BufferGeometry,
  name: string,
  values: readonly number[],
): BufferGeometry {
  const { count } = geometry.getAttribute('position');
  const all = new Float32BufferAttribute(values.length * count, values.length);
  for (let index = 0; index < count; index++) all.set(values, index * values.length);
  return geometry.setAttribute(name, all);
}

/** Lets `move` change the place of each vertex, and leaves the normals as they were. */
export function warped(
  geometry: BufferGeometry,
  move: (point: Vector3, index: number) => void,
): BufferGeometry {
  const positions = geometry.getAttribute('position');
  const point = new Vector3();
  for (let index = 0; index < positions.count; index++) {
    move(point.fromBufferAttribute(positions, index), index);
    positions.setXYZ(index, point.x, point.y, point.z);
  }
  return geometry;
}

/** The same, with normals that suit its new shape. */
export function sculpted(...args: Parameters<typeof warped>): BufferGeometry {
  const geometry = warped(...args);
  geometry.computeVertexNormals();
  return geometry;
}

/** Flattens whatever lies further than `depth` along a unit direction, as if it were split off. */
export function cleave(geometry: BufferGeometry, outward: Vector3, depth: number): void {
  warped(geometry, (point) =>
    point.addScaledVector(outward, Math.min(depth - point.dot(outward), 0)),
  );
}
