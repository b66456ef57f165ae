import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type BufferGeometry, Euler, Matrix4 } from 'three/webgpu';

import { linearChannels } from '../shading/colour.ts';
import type { Finish } from './finishes.ts';
import { tagged } from './vertices.ts';

export type Triple = readonly [x: number, y: number, z: number];

const ORIGIN: Triple = [0, 0, 0];
/** The turn that tips something which stands on the worktop toward +z. */
export const FACING_COOK: Triple = [Math.PI / 2, 0, 0];
/** The turns that lay it along +x, and that lay something which faces +z on its back. */
export const ALONG_X: Triple = [0, 0, -Math.PI / 2];
export const LAID_FLAT: Triple = [-Math.PI / 2, 0, 0];

/** Turns a geometry about x, then z, then y (radians), and moves it. */
export function placed(geometry: BufferGeometry, at: Triple, turn = ORIGIN): BufferGeometry {
  const transform = new Matrix4().makeRotationFromEuler(new Euler(...turn, 'YZX'));
  return geometry.applyMatrix4(transform.setPosition(...at));
}

/** Gives a shape the attributes that the prop material reads, and puts it in its place. */
export function part(
  shape: BufferGeometry,
  finish: Finish,
  at = ORIGIN,
  turn = ORIGIN,
): BufferGeometry {
  const { colour, roughness, metalness = 0, shelter = 0, ember = 0 } = finish;
  shape.deleteAttribute('uv');
  tagged(shape, 'paint', linearChannels(colour));
  tagged(shape, 'finish', [roughness, metalness, shelter, ember]);
  return placed(shape, at, turn);
}

export function assemble(parts: BufferGeometry[]): BufferGeometry {
  return mergeGeometries(parts);
}
