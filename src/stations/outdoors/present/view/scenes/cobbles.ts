import type { DataTexture } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../../engine/math/random.ts';
import { bakePattern, blendInto } from '../../../../../render/baking/bake-texture.ts';
import { noise } from '../../../../../render/baking/noise.ts';
import { smooth } from '../../../../../render/easing.ts';
import { blend } from '../../../../../render/modelling/blend.ts';

const SIZE = 512;
const SETTS = { across: 14, rows: 18 } as const;
const GRANITE: readonly [Rgb, Rgb] = [
  [136, 140, 152],
  [186, 174, 164],
];
const JOINT: Rgb = [78, 76, 78];

/** Granite setts in courses, each worn to a dome. */
export function bakeCobbles(): DataTexture {
  const random = randomStream(1, 'cobbles');
  const grit = noise(SIZE, [128, 128], 2, random);
  const wander = noise(SIZE, [16, 16], 2, random);
  const stones = Array.from({ length: SETTS.across * SETTS.rows }, () =>
    blend(...GRANITE, random.between(0, 1)),
  );
  const shifts = Array.from({ length: SETTS.rows }, (_, row) => row / 2 + random.between(0, 0.3));
  return bakePattern(SIZE, (texel, x, y) => {
    const up = (y / SIZE) * SETTS.rows;
    const row = Math.floor(up);
    const along = (x / SIZE) * SETTS.across + shifts[row]!;
    const [u, v] = [2 * (along % 1) - 1, 2 * (up % 1) - 1];
    const out = Math.hypot(u * u, v * v) + 0.1 * wander.at(x, y);
    const stone = stones[row * SETTS.across + (Math.floor(along) % SETTS.across)]!;
    const light = 1.02 + 0.035 * grit.at(x, y) + 0.1 * (v - u) * out - 0.1 * out;
    blendInto(texel, stone, JOINT, smooth(out, 0.66, 0.92), light);
  });
}
