import type { DataTexture } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../../engine/math/random.ts';
import { clamp } from '../../../../../engine/math/scalar.ts';
import { bakePattern, blendInto } from '../../../../../render/baking/bake-texture.ts';
import { noise } from '../../../../../render/baking/noise.ts';
import { smooth } from '../../../../../render/easing.ts';

export interface Turf {
  readonly dark: Rgb;
  readonly light: Rgb;
  /** The strength of a mower's stripes, and of rough and dry patches. Both 0..1. */
  readonly mown: number;
  readonly patchy: number;
}

const SIZE = 512;

export function bakeTurf({ dark, light, mown, patchy }: Turf): DataTexture {
  const random = randomStream(1, 'turf');
  const blades = noise(SIZE, [200, 56], 2, random);
  const tussocks = noise(SIZE, [24, 20], 2, random);
  const patches = noise(SIZE, [3, 3], 3, random);
  return bakePattern(SIZE, (texel, x, y) => {
    const stripe = smooth(Math.sin((6 * Math.PI * x) / SIZE + 0.15 * tussocks.at(x, y)), -0.2, 0.2);
    const broad = mown * (stripe - 0.5) + patchy * patches.at(x, y);
    const share = 0.5 + 0.4 * broad + 0.1 * tussocks.at(x, y) + 0.2 * blades.at(x, y);
    blendInto(texel, dark, light, clamp(share, 0, 1));
  });
}
