import type { DataTexture } from 'three/webgpu';

import { randomStream } from '../../engine/math/random.ts';
import { bakePattern, storeSlope } from '../baking/bake-texture.ts';
import { noise } from '../baking/noise.ts';

const SIZE = 256;

let baked: DataTexture | undefined;

/** A repeating skin for any food: blotches, the slope of their bumps, and fine specks. */
export function mottleMap(): DataTexture {
  return (baked ??= bakeMottle());
}

function bakeMottle(): DataTexture {
  const random = randomStream(1, 'mottle');
  const blotches = noise(SIZE, [9, 9], 4, random);
  const bumps = noise(SIZE, [24, 24], 2, random);
  const specks = noise(SIZE, [56, 56], 2, random);
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = 0.5 + 0.36 * blotches.at(x, y) + 0.1 * bumps.at(x, y);
    storeSlope(texel, bumps, x, y, 0.9);
    texel.a = 0.5 + 0.36 * specks.at(x, y);
  });
}
