import {
  ClampToEdgeWrapping,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
} from 'three/webgpu';

import type { Raster } from './raster.ts';

/** Channels 0..1, which a painter overwrites. */
export interface Texel {
  r: number;
  g: number;
  b: number;
  a: number;
}

export type Painter = (texel: Texel, x: number, y: number) => void;

export function paintTexels(width: number, height: number, paint: Painter): Uint8Array {
  const bytes = new Uint8ClampedArray(width * height * 4);
  const texel: Texel = { r: 0, g: 0, b: 0, a: 1 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      paint(texel, x, y);
      const offset = (y * width + x) * 4;
      bytes[offset] = texel.r * 255;
      bytes[offset + 1] = texel.g * 255;
      bytes[offset + 2] = texel.b * 255;
      bytes[offset + 3] = texel.a * 255;
    }
  }
  return new Uint8Array(bytes.buffer);
}

/** A table to look things up in: clamped, with no mipmaps. */
export function bakeTable(width: number, height: number, paint: Painter): DataTexture {
  const baked = new DataTexture(paintTexels(width, height, paint), width, height);
  baked.wrapS = baked.wrapT = ClampToEdgeWrapping;
  baked.magFilter = baked.minFilter = LinearFilter;
  baked.needsUpdate = true;
  return baked;
}

/** A square that repeats, with mipmaps. */
export function bakePattern(size: number, paint: Painter): DataTexture {
  const baked = bakeTable(size, size, paint);
  baked.wrapS = baked.wrapT = RepeatWrapping;
  baked.minFilter = LinearMipmapLinearFilter;
  baked.generateMipmaps = true;
  return baked;
}

/** Sets a texel between two sRGB colours (0..255), scaled by `brightness`. */
export function blendInto(
  texel: Texel,
  from: Readonly<[number, number, number]>,
  to: Readonly<[number, number, number]>,
  share: number,
  brightness = 1,
): void {
  const scale = brightness / 255;
  texel.r = (from[0] + (to[0] - from[0]) * share) * scale;
  texel.g = (from[1] + (to[1] - from[1]) * share) * scale;
  texel.b = (from[2] + (to[2] - from[2]) * share) * scale;
}

/** Stores the way downhill in green and blue, about a half. */
export function storeSlope(
  texel: Texel,
  heights: Raster,
  x: number,
  y: number,
  gain: number,
): void {
  texel.g = 0.5 + (heights.at(x - 1, y) - heights.at(x + 1, y)) * gain;
  texel.b = 0.5 + (heights.at(x, y - 1) - heights.at(x, y + 1)) * gain;
}
