import type { DataTexture } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { randomStream } from '../../engine/math/random.ts';
import { clamp } from '../../engine/math/scalar.ts';
import { bakePattern, blendInto } from '../baking/bake-texture.ts';
import { noise } from '../baking/noise.ts';
import { smooth } from '../easing.ts';

const SIZE = 640;
const COLUMNS = 4;
const ROWS = 8;
/** Slice widths across one repeat of the pattern. */
export const TILE_REPEAT_WIDTHS = 3.7;

const GROUT_PIXELS = 1.6;
const CUSHION_PIXELS = 8;
const CORNER_PIXELS = 5;
const THIN_GLAZE: Rgb = [188, 218, 204];
const THICK_GLAZE: Rgb = [118, 174, 166];
const GROUT: Rgb = [226, 222, 206];

const TILE_WIDTH = SIZE / COLUMNS;
const TILE_HEIGHT = SIZE / ROWS;

/** Pixels from a point to the edge of its tile, given its offset from the tile's centre. */
function depthInTile(x: number, y: number): number {
  const pastX = Math.abs(x) - (TILE_WIDTH / 2 - GROUT_PIXELS - CORNER_PIXELS);
  const pastY = Math.abs(y) - (TILE_HEIGHT / 2 - GROUT_PIXELS - CORNER_PIXELS);
  const inCorner = pastX > 0 && pastY > 0;
  return CORNER_PIXELS - (inCorner ? Math.hypot(pastX, pastY) : Math.max(pastX, pastY));
}

function cushionHeight(x: number, y: number): number {
  const fromTop = 1 - clamp(depthInTile(x, y) / CUSHION_PIXELS, 0, 1);
  return 1 - fromTop * fromTop;
}

/** Hand-glazed tiles in a brick bond. The sun never moves, so their relief is painted in. */
export function bakeTiles(): DataTexture {
  const random = randomStream(1, 'tiles');
  const pooling = noise(SIZE, [10, 10], 3, random);
  const ripples = noise(SIZE, [14, 20], 2, random);
  const tones = Array.from({ length: COLUMNS * ROWS }, () => random.between(0.25, 0.7));
  return bakePattern(SIZE, (texel, x, y) => {
    const row = Math.floor(y / TILE_HEIGHT);
    const bonded = (x + ((row % 2) * TILE_WIDTH) / 2) % SIZE;
    const tone = tones[row * COLUMNS + Math.floor(bonded / TILE_WIDTH)]!;
    const localX = (bonded % TILE_WIDTH) - TILE_WIDTH / 2 + 0.5;
    const localY = (y % TILE_HEIGHT) - TILE_HEIGHT / 2 + 0.5;
    const depth = depthInTile(localX, localY);
    const towardSun = cushionHeight(localX + 1, localY - 1) - cushionHeight(localX - 1, localY + 1);
    const ripple = ripples.at(x + 2, y - 2) - ripples.at(x - 2, y + 2);
    const glaze = tone + pooling.at(x, y) * 0.11 - smooth(depth, 5, 0) * 0.15;
    const grouted = smooth(depth, 0.7, -0.7);
    blendInto(texel, THIN_GLAZE, THICK_GLAZE, glaze, 1 + towardSun * 0.3 + ripple * 0.055);
    if (grouted === 0) return;
    const tile: Rgb = [texel.r * 255, texel.g * 255, texel.b * 255];
    blendInto(texel, tile, GROUT, grouted, 1 + towardSun * 0.2);
  });
}
