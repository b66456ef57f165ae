// The shapes that kernels draw with, in doubles.
import { GRID_SIZE } from '../../../../../src/engine/fields/layout.ts';
import { FACTOR_ONE } from '../../../../../src/engine/math/fixed.ts';
import { scramble } from '../../../../../src/engine/math/hash.ts';
import { clamp, lerp, progress } from '../../../../../src/engine/math/scalar.ts';
import { valueAt } from './surfaces.ts';

const LATTICE_STRIDE = 4099;
const COAL_LUMPS = 15;

export function smoothstep(value, from = 0, to = 1) {
  const share = progress(value, from, to);
  return 3 * share * share - 2 * share * share * share;
}

/** From 1 - depth where the wave is 0, to 1 + depth where it is 1. */
export function stray(wave, depth) {
  return 1 + depth * (2 * wave - 1);
}

/** 0 at whole numbers and 1 midway between them. */
export function triangle(phase) {
  return 2 * Math.abs(phase - Math.round(phase));
}

/** 1 in the middle of a disc, falling with the square of the distance to 0 at its rim. */
export function dome(across, up, radius) {
  return Math.max(0, 1 - (across * across + up * up) / (radius * radius));
}

/** Between values given at whole columns and rows. */
export function bilinear(corner, x, y, curve = (share) => share) {
  const [left, bottom] = [Math.floor(x), Math.floor(y)];
  const along = (row) => lerp(corner(left, row), corner(Math.ceil(x), row), curve(x - left));
  return lerp(along(bottom), along(Math.ceil(y)), curve(y - bottom));
}

/** Value noise from 0 to 1. The hash is part of the meaning: a seed must always cook the same. */
export function noise(seed, x, y) {
  const corner = (column, row) =>
    (scramble((seed + column + row * LATTICE_STRIDE) >>> 0) % FACTOR_ONE) / FACTOR_ONE;
  return bilinear(corner, x, y, smoothstep);
}

/** How deep coals can lie at a place. */
export function deepestAt({ seed, deepest, lumpiness }, { u, v }) {
  return deepest * (1 - lumpiness * (1 - noise(seed, u * COAL_LUMPS, v * COAL_LUMPS)));
}

/** Turned, sheared and stretched, so that the food overhangs all four edges of its source. */
export const ASKEW = {
  x: 9 + 77 / 256,
  y: -(31 + 45 / 256),
  xPerColumn: 291 / 256,
  yPerColumn: 83 / 256,
  xPerRow: -67 / 256,
  yPerRow: 299 / 256,
};

/** Where a texel of a food lies on its source, held to the source's grid. */
export function placed(at, { x, y }) {
  return {
    x: clamp(at.x + x * at.xPerColumn + y * at.xPerRow, 0, GRID_SIZE - 1),
    y: clamp(at.y + x * at.yPerColumn + y * at.yPerRow, 0, GRID_SIZE - 1),
  };
}

export function heatBetweenTexels(words, { x, y }) {
  return bilinear((column, row) => valueAt(words, 'heat', column, row), x, y);
}
