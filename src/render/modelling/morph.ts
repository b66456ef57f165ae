import type { BufferGeometry } from 'three/webgpu';

/** Lets a geometry blend toward others with the same vertices, by a mesh's morph influences. */
export function withPoses(rest: BufferGeometry, ...poses: BufferGeometry[]): BufferGeometry {
  rest.morphAttributes.position = poses.map((pose) => pose.getAttribute('position'));
  rest.morphAttributes.normal = poses.map((pose) => pose.getAttribute('normal'));
  return rest;
}
