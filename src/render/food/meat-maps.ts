import { attribute } from 'three/tsl';
import type { DataTexture } from 'three/webgpu';

import { type Random, randomStream } from '../../engine/math/random.ts';
import { bakePattern, storeSlope } from '../baking/bake-texture.ts';
import { noise } from '../baking/noise.ts';
import { Raster } from '../baking/raster.ts';
import { smooth } from '../easing.ts';

/** Texels to a grid width. */
const SIZE = 512;
const BEADS = { across: 9, radius: [9, 19] } as const;
const FLAKES = { count: 130, radius: [2.2, 5.6] } as const;

export interface MeatMaps {
  /** How high a point stands, its slope, and its marbling. */
  readonly flesh: DataTexture;
  /** How near the middle of a bead it is, the bead's slope, and salt. */
  readonly toppings: DataTexture;
}

/** Lays a pattern on the slant and bends it, so that nothing runs along the grid. */
function slanted(pattern: Raster, bend: Raster): Raster {
  return bend.map((offset, index) => {
    const y = Math.floor(index / SIZE);
    const along = (index % SIZE) - y + 2 * SIZE + offset * 20;
    const [whole, share] = [Math.floor(along), along % 1];
    return pattern.at(whole, y) * (1 - share) + pattern.at(whole + 1, y) * share;
  });
}

function bakeFlesh(random: Random): DataTexture {
  const bend = noise(SIZE, [5, 5], 3, random);
  const fibres = slanted(noise(SIZE, [52, 11], 2, random), bend);
  const bundles = slanted(noise(SIZE, [11, 4], 3, random), bend);
  const threads = slanted(noise(SIZE, [26, 12], 2, random), bend);
  const patches = noise(SIZE, [13, 13], 3, random);
  const grit = noise(SIZE, [46, 46], 2, random);
  const richness = noise(SIZE, [13, 13], 2, random);
  const furrows = bundles.map((value) => smooth(Math.abs(value), 0.13, 0));
  const heights = patches.map((patch, index) => {
    const detail = 0.075 * fibres.values[index]! + 0.15 * grit.values[index]!;
    return 0.53 + 0.15 * patch + detail - 0.14 * furrows.values[index]!;
  });
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = heights.at(x, y);
    storeSlope(texel, heights, x, y, 3.8);
    const vein = furrows.at(x, y) ** 2 * smooth(richness.at(x, y), -0.4, 0.5);
    const thread = smooth(Math.abs(threads.at(x, y)), 0.12, 0) * smooth(richness.at(y, x), 0, 0.7);
    texel.a = Math.max(vein, thread * 0.7);
  });
}

/** Raises a raster to a shape, which is given a texel's offset from its middle in radii. */
export function stamp(
  raster: Raster,
  [x, y]: readonly [number, number],
  radius: number,
  shape: (across: number, up: number) => number,
): void {
  const reach = Math.ceil(radius * 1.5);
  for (let up = -reach; up <= reach; up++) {
    for (let across = -reach; across <= reach; across++) {
      const index = raster.wrap(Math.round(x) + across, Math.round(y) + up);
      raster.values[index] = Math.max(raster.values[index]!, shape(across / radius, up / radius));
    }
  }
}

function bakeToppings(random: Random): DataTexture {
  const beads = new Raster(SIZE, SIZE);
  for (let cell = 0; cell < BEADS.across ** 2; cell++) {
    const inCell = (whole: number): number =>
      ((whole + random.between(0.15, 0.85)) * SIZE) / BEADS.across;
    const at = [inCell(cell % BEADS.across), inCell(Math.floor(cell / BEADS.across))] as const;
    const radius = random.between(...BEADS.radius);
    // The biggest are the highest, so they are the first to well up.
    const peak = radius / BEADS.radius[1];
    stamp(beads, at, radius, (across, up) => peak * (1 - across ** 2 - up ** 2));
  }
  const salt = new Raster(SIZE, SIZE);
  for (let flake = 0; flake < FLAKES.count; flake++) {
    const turn = random.between(0, Math.PI);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const at = [random.between(0, SIZE), random.between(0, SIZE)] as const;
    stamp(salt, at, random.between(...FLAKES.radius), (across, up) => {
      const edge = Math.max(
        Math.abs(across * cos + up * sin),
        1.3 * Math.abs(up * cos - across * sin),
      );
      return smooth(edge, 1.15, 0.8) * (across > 0 ? 0.75 : 1);
    });
  }
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = beads.at(x, y);
    storeSlope(texel, beads, x, y, 2.2);
    texel.a = salt.at(x, y);
  });
}

let baked: MeatMaps | undefined;

export function meatMaps(): MeatMaps {
  const random = randomStream(3, 'steak');
  return (baked ??= { flesh: bakeFlesh(random), toppings: bakeToppings(random) });
}

// What `slabGeometry` gives each vertex.
export const onMaps = attribute<'vec4'>('onMaps', 'vec4');
export const { x: through, y: depth, z: inFat, w: underFace } = attribute<'vec4'>('meat', 'vec4');
export const isCut = underFace.step(-0.5);
