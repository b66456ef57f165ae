import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { BufferGeometry, Vector3 } from 'three/webgpu';

import { sculpted } from '../modelling/vertices.ts';

/** Moves every vertex, and smooths the surface across its seams. */
export function moulded(shape: BufferGeometry, move: (point: Vector3) => void): BufferGeometry {
  return sculpted(mergeVertices(shape.deleteAttribute('uv').deleteAttribute('normal')), move);
}
