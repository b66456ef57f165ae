import type { DataTexture } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { randomStream } from '../../engine/math/random.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { bakePattern, blendInto } from '../baking/bake-texture.ts';
import { noise } from '../baking/noise.ts';

const SIZE = 512;
const STAVES = 8;
const EARLY_WOOD: Rgb = [226, 190, 142];
const LATE_WOOD: Rgb = [176, 122, 74];

/** Oiled oak staves, glued edge to edge, with the grain along u. */
export function bakeWood(): DataTexture {
  const random = randomStream(1, 'wood');
  const figure = noise(SIZE, [3, 10], 3, random);
  const fibres = noise(SIZE, [10, 128], 2, random);
  const staves = Array.from({ length: STAVES }, () => ({
    shift: random.whole(0, SIZE - 1),
    tone: random.between(0, 0.28),
    rings: random.between(0.1, 0.3),
  }));
  const stavePixels = SIZE / STAVES;
  return bakePattern(SIZE, (texel, x, y) => {
    const { shift, tone, rings } = staves[Math.floor(y / stavePixels)]!;
    const along = (x + shift) % SIZE;
    const swirl = figure.at(along, y);
    const ring = (y * rings + swirl * 2.2 + SIZE) % 1;
    const lateness = tone + ring * ring * 0.2 + fibres.at(along, y) * 0.1 + swirl * 0.07;
    const glueLine = y % stavePixels === 0 ? 0.92 : 1;
    blendInto(texel, EARLY_WOOD, LATE_WOOD, clamp(lateness + 0.08, 0, 1), glueLine);
  });
}
