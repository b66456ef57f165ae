import { type Mesh, Vector3 } from 'three/webgpu';

import { Raster } from './raster.ts';

/** A rectangle that receives shadows. Its three axes are unit vectors at right angles. */
export interface Receiver {
  readonly origin: Vector3;
  readonly across: Vector3;
  readonly up: Vector3;
  readonly normal: Vector3;
  readonly width: number;
  readonly height: number;
}

/** Triangles in a receiver's own axes: across, up, and height above it. */
export interface Casters {
  readonly positions: Float32Array;
  readonly indices: ArrayLike<number>;
}

/** What lies further than this beneath a receiver casts no shadow on it. */
const DEEPEST = 0.3;

export function toReceiverAxes(vector: Vector3, { across, up, normal }: Receiver): Vector3 {
  return vector.set(vector.dot(across), vector.dot(up), vector.dot(normal));
}

export function gatherCasters(mesh: Mesh, receiver: Receiver): Casters {
  const source = mesh.geometry.getAttribute('position');
  const positions = new Float32Array(source.count * 3);
  const vertex = new Vector3();
  mesh.updateWorldMatrix(true, false);
  for (let index = 0; index < source.count; index++) {
    vertex.fromBufferAttribute(source, index).applyMatrix4(mesh.matrixWorld).sub(receiver.origin);
    toReceiverAxes(vertex, receiver).toArray(positions, index * 3);
  }
  return { positions, indices: mesh.geometry.index?.array ?? [] };
}

/** Writes the triangle's depth wherever it is the least so far. Points are x, y, depth. */
function fillTriangle(depths: Raster, points: Float32Array, a: number, b: number, c: number): void {
  const originX = points[a]!;
  const originY = points[a + 1]!;
  const firstX = points[b]! - originX;
  const firstY = points[b + 1]! - originY;
  const secondX = points[c]! - originX;
  const secondY = points[c + 1]! - originY;
  const area = firstX * secondY - firstY * secondX;
  if (area === 0) return;
  const left = Math.max(Math.ceil(originX + Math.min(0, firstX, secondX)), 0);
  const right = Math.min(originX + Math.max(0, firstX, secondX), depths.width - 1);
  const bottom = Math.max(Math.ceil(originY + Math.min(0, firstY, secondY)), 0);
  const top = Math.min(originY + Math.max(0, firstY, secondY), depths.height - 1);
  for (let y = bottom; y <= top; y++) {
    for (let x = left; x <= right; x++) {
      const towardB = ((x - originX) * secondY - (y - originY) * secondX) / area;
      const towardC = (firstX * (y - originY) - firstY * (x - originX)) / area;
      const towardA = 1 - towardB - towardC;
      if (towardA < 0 || towardB < 0 || towardC < 0) continue;
      const depth = towardA * points[a + 2]! + towardB * points[b + 2]! + towardC * points[c + 2]!;
      const pixel = y * depths.width + x;
      if (depth > -DEEPEST && depth < depths.values[pixel]!) depths.values[pixel] = depth;
    }
  }
}

/**
 * For each pixel of the receiver, how far a ray goes toward the light before it meets a caster:
 * Infinity where it meets none. `toLight` is in the receiver's axes.
 */
export function castShadow(
  casters: readonly Casters[],
  receiver: Receiver,
  toLight: Vector3,
  pixelsPerWidth: number,
): Raster {
  const pixels = (widths: number): number => Math.round(widths * pixelsPerWidth);
  const depths = new Raster(pixels(receiver.width), pixels(receiver.height), Infinity);
  for (const { positions, indices } of casters) {
    const points = new Float32Array(positions.length);
    for (let offset = 0; offset < positions.length; offset += 3) {
      const distance = positions[offset + 2]! / toLight.z;
      points[offset] = (positions[offset]! - toLight.x * distance) * pixelsPerWidth - 0.5;
      points[offset + 1] = (positions[offset + 1]! - toLight.y * distance) * pixelsPerWidth - 0.5;
      points[offset + 2] = distance;
    }
    for (let corner = 0; corner < indices.length; corner += 3) {
      const a = indices[corner]! * 3;
      fillTriangle(depths, points, a, indices[corner + 1]! * 3, indices[corner + 2]! * 3);
    }
  }
  return depths;
}
