import type { DataTexture } from 'three/webgpu';

import { randomStream, type Random } from '../../engine/math/random.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { smooth } from '../easing.ts';
import { bakePattern } from './bake-texture.ts';
import { Raster } from './raster.ts';

type Cells = readonly [across: number, up: number];

const OCTAVE_GAIN = 0.55;

function addOctave(raster: Raster, [across, up]: Cells, weight: number, random: Random): void {
  const { width, height, values } = raster;
  // Each lattice row is interpolated once, which leaves one lerp for every pixel.
  const rows = Array.from({ length: up }, () => {
    const knots = Array.from({ length: across }, () => random.between(-weight, weight));
    const row = new Float32Array(width);
    for (let x = 0; x < width; x++) {
      const cell = Math.floor((x * across) / width);
      row[x] = lerp(knots[cell]!, knots[(cell + 1) % across]!, smooth((x * across) / width - cell));
    }
    return row;
  });
  for (let y = 0; y < height; y++) {
    const cell = Math.floor((y * up) / height);
    const share = smooth((y * up) / height - cell);
    const lower = rows[cell]!;
    const upper = rows[(cell + 1) % up]!;
    for (let x = 0; x < width; x++) values[y * width + x]! += lerp(lower[x]!, upper[x]!, share);
  }
}

/** A square of tiling value noise, about -1..1. */
export function noise(size: number, cells: Cells, octaves: number, random: Random): Raster {
  const raster = new Raster(size, size);
  for (let octave = 0; octave < octaves; octave++) {
    const scale = 2 ** octave;
    addOctave(raster, [cells[0] * scale, cells[1] * scale], OCTAVE_GAIN ** octave, random);
  }
  return raster;
}

/** A repeating texture of up to three unrelated noises about 0.5, each with so many cells a side. */
export function bakeNoises(
  size: number,
  cells: readonly number[],
  octaves: number,
  name: string,
  gain = 0.4,
): DataTexture {
  const random = randomStream(1, name);
  const layers = cells.map((count) => noise(size, [count, count], octaves, random));
  return bakePattern(size, (texel, x, y) => {
    [texel.r = 0, texel.g = 0, texel.b = 0] = layers.map((layer) => 0.5 + gain * layer.at(x, y));
  });
}
