import type { DataTexture } from 'three/webgpu';

import { type Random, randomStream } from '../../engine/math/random.ts';
import { bakePattern } from '../baking/bake-texture.ts';
import { noise } from '../baking/noise.ts';
import { Raster } from '../baking/raster.ts';
import { smooth } from '../easing.ts';

const SIZE = 384;
/** How far a streak wanders from the straight, in pixels. */
const WANDER_PIXELS = 13;
const LUMP_WAVES = 18;
/** How many times a wave of the lumps repeats across the map. */
const LUMP_CYCLES = [2.5, 13] as const;
const LUMP_HEIGHT = 0.8;
const FLECKS = 420;
const FLECK_RADII_PIXELS = [1, 3.1] as const;

/** Both maps tile, and span one grid. Slopes are about 0.5. */
export interface SmearMaps {
  /** r, g: the slope of fine streaks along x. b: their height. a: flecks. */
  readonly streaks: DataTexture;
  /** r, g: the slope of soft lumps. b: how well crumb resists tearing. a: the lumps' height. */
  readonly lumps: DataTexture;
}

function streakHeights(random: Random): Raster {
  const straight = noise(SIZE, [4, 52], 2, random);
  const wander = noise(SIZE, [3, 3], 1, random);
  const pressure = noise(SIZE, [5, 8], 1, random);
  return wander.map((stray, pixel) => {
    const x = pixel % SIZE;
    const y = Math.floor(pixel / SIZE) + stray * WANDER_PIXELS;
    const row = Math.floor(y);
    const height = straight.at(x, row) * (row + 1 - y) + straight.at(x, row + 1) * (y - row);
    return height * (0.6 + 0.4 * pressure.values[pixel]!);
  });
}

function fleckHeights(random: Random): Raster {
  const flecks = new Raster(SIZE, SIZE);
  const reach = Math.ceil(FLECK_RADII_PIXELS[1] * 1.5);
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    const [least, most] = FLECK_RADII_PIXELS;
    const radius = least + (most - least) * random.between(0, 1) ** 2;
    const skew = random.between(-0.7, 0.7);
    const centreX = Math.floor(random.between(0, SIZE));
    const centreY = Math.floor(random.between(0, SIZE));
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const pixel = flecks.wrap(centreX + x, centreY + y);
        const height = smooth(Math.hypot(x + y * skew, y), radius + 0.7, radius - 0.9);
        flecks.values[pixel] = Math.max(flecks.values[pixel]!, height);
      }
    }
  }
  return flecks;
}

/** Rounded swells of many sizes. Lattice noise would line its glints up in rows and columns. */
function lumpHeights(random: Random): Raster {
  const waves = Array.from({ length: LUMP_WAVES }, (_, index) => {
    const bearing = (Math.PI * (index + random.between(0, 1))) / LUMP_WAVES;
    const cycles = random.between(...LUMP_CYCLES);
    // Whole cycles each way, so that the map tiles.
    const pitch = (share: number): number => (2 * Math.PI * Math.round(cycles * share)) / SIZE;
    const [across, up] = [pitch(Math.cos(bearing)), pitch(Math.sin(bearing))];
    return { across, up, phase: random.between(0, 2 * Math.PI), height: LUMP_HEIGHT / cycles };
  });
  return new Raster(SIZE, SIZE).map((_, pixel) => {
    const [x, y] = [pixel % SIZE, Math.floor(pixel / SIZE)];
    let total = 0;
    for (const { across, up, phase, height } of waves) {
      total += height * Math.sin(across * x + up * y + phase);
    }
    return total;
  });
}

function bakeSlopes(heights: Raster, gain: number, blue: Raster, alpha: Raster): DataTexture {
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = 0.5 + (heights.at(x - 1, y) - heights.at(x + 1, y)) * gain;
    texel.g = 0.5 + (heights.at(x, y - 1) - heights.at(x, y + 1)) * gain;
    texel.b = blue.at(x, y);
    texel.a = alpha.at(x, y);
  });
}

export function bakeSmearMaps(): SmearMaps {
  const random = randomStream(1, 'smears');
  const streaks = streakHeights(random);
  const lumps = lumpHeights(random);
  const toughness = noise(SIZE, [11, 15], 4, random).map((value) => 0.5 + value * 0.42);
  const lumpLevels = lumps.map((height) => 0.5 + height * 0.45);
  const streakLevels = streaks.map((height) => 0.5 + height * 0.5);
  return {
    streaks: bakeSlopes(streaks, 0.6, streakLevels, fleckHeights(random)),
    lumps: bakeSlopes(lumps, 2.6, toughness, lumpLevels),
  };
}
