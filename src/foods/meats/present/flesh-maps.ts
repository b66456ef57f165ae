import type { DataTexture } from 'three/webgpu';

import { randomStream } from '../../../engine/math/random.ts';
import { bakePattern, storeSlope } from '../../../render/baking/bake-texture.ts';
import { noise } from '../../../render/baking/noise.ts';
import { Raster } from '../../../render/baking/raster.ts';
import { smooth } from '../../../render/easing.ts';
import { stamp } from '../../../render/food/meat-maps.ts';

// Each map is laid out as a steak's flesh is: how high a point stands, its slope, and its fat.

/** Texels to a grid width. */
const SIZE = 384;
const MINCE = { morsels: 1500, radius: [6, 13], fatShare: 0.17 } as const;

/** A skin stretched over coarse meat, with fat showing through and fine wrinkles round it. */
export function bakeCasing(): DataTexture {
  const random = randomStream(1, 'casing');
  const lumps = noise(SIZE, [13, 13], 3, random);
  const wrinkles = noise(SIZE, [64, 20], 2, random);
  const fat = noise(SIZE, [34, 34], 2, random);
  const heights = lumps.map((lump, index) => {
    return 0.5 + 0.17 * lump + 0.035 * wrinkles.values[index]! + 0.07 * fat.values[index]!;
  });
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = heights.at(x, y);
    storeSlope(texel, heights, x, y, 4);
    texel.a = smooth(fat.at(x, y), 0.2, 0.8);
  });
}

/** Morsels of lean and fat, pressed together. */
export function bakeMince(): DataTexture {
  const random = randomStream(1, 'mince');
  const [lean, fat] = [new Raster(SIZE, SIZE), new Raster(SIZE, SIZE)];
  for (let morsel = 0; morsel < MINCE.morsels; morsel++) {
    const at = [random.between(0, SIZE), random.between(0, SIZE)] as const;
    const [turn, peak] = [random.between(0, Math.PI), random.between(0.55, 1)];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const kind = random.between(0, 1) < MINCE.fatShare ? fat : lean;
    stamp(kind, at, random.between(...MINCE.radius), (across, up) => {
      const [along, beside] = [across * cos + up * sin, up * cos - across * sin];
      return peak * (1 - 0.5 * along ** 2 - 1.6 * beside ** 2);
    });
  }
  const swells = noise(SIZE, [9, 9], 2, random);
  const heights = swells.map((swell, index) => {
    return 0.26 + 0.1 * swell + 0.42 * Math.max(lean.values[index]!, fat.values[index]!);
  });
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = heights.at(x, y);
    storeSlope(texel, heights, x, y, 2.6);
    texel.a = smooth(fat.at(x, y) - lean.at(x, y), 0, 0.35);
  });
}
