import type { DataTexture } from 'three/webgpu';

import type { BreadLook, Inclusion, Scatter } from '../looks.ts';
import { SLICE_GRID_WIDTHS } from '../loaf.ts';
import type { Rgb } from '../../../engine/math/ramp.ts';
import { type Random, randomStream } from '../../../engine/math/random.ts';
import { bakePattern, blendInto, storeSlope } from '../../../render/baking/bake-texture.ts';
import { noise } from '../../../render/baking/noise.ts';
import { Raster } from '../../../render/baking/raster.ts';
import { smooth } from '../../../render/easing.ts';

const SIZE = 512;
const PIXELS_PER_WIDTH = SIZE / SLICE_GRID_WIDTHS;
/** A pore of this radius in slice widths is as deep as any gets. */
const DEEPEST_PORE_RADIUS = 0.028;
const LIP_SEARCH_PIXELS = [2, 4, 7, 11, 16];
/** How steeply sunlight comes in over a lip, in depths of the deepest pore. */
const SUN_SLOPE_PER_PIXEL = 0.025;
const FRUIT_FLESH: Rgb = [214, 128, 62];

/** Both maps tile, and span one grid. */
export interface CrumbMaps {
  /** r: how exposed to the heat, 0.5 on average. g, b: slope about 0.5. a: shade in a pore. */
  readonly relief: DataTexture;
  /** Seeds, bran and fruit: colour multiplied by coverage, and coverage. */
  readonly inclusions: DataTexture;
}

/** Visits each pixel of each blob, with a height that is 1 at its centre and 0 at its rim. */
type BlobVisitor = (pixel: number, height: number, radius: number) => void;

function scatterBlobs(
  { count, radius: radii, stretch }: Scatter,
  disorder: number,
  ragged: Raster,
  random: Random,
  visit: BlobVisitor,
): void {
  for (let blob = 0; blob < count; blob++) {
    const radius = random.between(...radii);
    const elongation = Math.sqrt(random.between((1 + stretch) / 2, stretch));
    const length = radius * PIXELS_PER_WIDTH * elongation;
    const breadth = (radius * PIXELS_PER_WIDTH) / elongation;
    const angle = Math.PI / 2 + random.between(-disorder, disorder);
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    const [centreX, centreY] = [random.between(0, SIZE), random.between(0, SIZE)];
    const reach = length * 1.3;
    for (let y = Math.ceil(centreY - reach); y < centreY + reach; y++) {
      for (let x = Math.ceil(centreX - reach); x < centreX + reach; x++) {
        const along = ((x - centreX) * cosine + (y - centreY) * sine) / length;
        const across = ((y - centreY) * cosine - (x - centreX) * sine) / breadth;
        const pixel = ragged.wrap(x, y);
        const height = 1 - (along * along + across * across) * (1 + ragged.values[pixel]! * 0.45);
        if (height > 0) visit(pixel, height, radius);
      }
    }
  }
}

function carvePores(look: BreadLook, ragged: Raster, random: Random): Raster {
  const depths = new Raster(SIZE, SIZE);
  for (const scatter of look.pores) {
    // Pores stretch upward as the dough rises, so they lie within a radian of the vertical.
    scatterBlobs(scatter, 0.9, ragged, random, (pixel, height, radius) => {
      const depth = Math.sqrt(Math.min(radius / DEEPEST_PORE_RADIUS, 1)) * height ** 0.7;
      const before = depths.values[pixel]!;
      depths.values[pixel] = Math.max(before, depth) + Math.min(before, depth) * 0.15;
    });
  }
  return depths;
}

/** Paints the inclusions, and fills in the pores that they cover. */
function bakeInclusions(
  inclusions: readonly Inclusion[],
  pores: Raster,
  ragged: Raster,
  random: Random,
): DataTexture {
  const kinds = new Uint8Array(SIZE * SIZE);
  const coverage = new Raster(SIZE, SIZE);
  // A cut raisin or seed is paler inside its skin.
  const flesh = new Raster(SIZE, SIZE);
  inclusions.forEach((inclusion, kind) => {
    scatterBlobs(inclusion, Math.PI / 2, ragged, random, (pixel, height) => {
      const covered = smooth(height, 0, 0.35);
      if (covered < coverage.values[pixel]!) return;
      kinds[pixel] = kind;
      coverage.values[pixel] = covered;
      flesh.values[pixel] = smooth(height, 0.45, 1);
      pores.values[pixel]! *= 1 - covered;
    });
  });
  return bakePattern(SIZE, (texel, x, y) => {
    const pixel = y * SIZE + x;
    const colour = inclusions[kinds[pixel]!]?.colour ?? [0, 0, 0];
    texel.a = coverage.values[pixel]!;
    const inside = flesh.values[pixel]! * (0.26 + ragged.at(3 * x, 3 * y) * 0.22);
    blendInto(texel, colour, FRUIT_FLESH, inside, texel.a * (0.92 + ragged.values[pixel]! * 0.2));
  });
}

/** How much of the window a pore's upper left lip hides from this pixel of it, 0..1. */
function lipShadow(pores: Raster, x: number, y: number): number {
  const depth = pores.at(x, y);
  let overhang = 0;
  if (depth === 0) return overhang;
  for (const pixels of LIP_SEARCH_PIXELS) {
    const rise = depth - pores.at(x - pixels, y + pixels);
    overhang = Math.max(overhang, rise - pixels * SUN_SLOPE_PER_PIXEL);
  }
  return smooth(overhang, 0.08, 0.85);
}

function bakeRelief(pores: Raster, random: Random): DataTexture {
  const grain = noise(SIZE, [110, 90], 2, random);
  const nap = noise(SIZE, [34, 44], 2, random);
  const swell = noise(SIZE, [7, 9], 2, random);
  const hollows = pores.blurred(2);
  const heights = pores.map(
    (depth, pixel) => grain.values[pixel]! * 0.085 + nap.values[pixel]! * 0.2 - depth,
  );
  // Heat reaches the high points first, and pores and the hollows round them last.
  const exposure = pores.map((depth, pixel) => {
    const sheltered = Math.min(depth * 0.4 + hollows.values[pixel]! * 0.44, 0.36);
    const raised = swell.values[pixel]! * 0.06 + nap.values[pixel]! * 0.065;
    return raised + grain.values[pixel]! * 0.07 - sheltered;
  });
  const meanExposure = exposure.mean();
  return bakePattern(SIZE, (texel, x, y) => {
    texel.r = 0.5 + exposure.at(x, y) - meanExposure;
    storeSlope(texel, heights, x, y, 0.6);
    texel.a = pores.at(x, y) * 0.42 + lipShadow(pores, x, y) * 0.58;
  });
}

export function bakeCrumbMaps(breadId: string, look: BreadLook): CrumbMaps {
  const random = randomStream(1, `crumb of ${breadId}`);
  const ragged = noise(SIZE, [36, 36], 2, random);
  const pores = carvePores(look, ragged, random);
  const inclusions = bakeInclusions(look.inclusions, pores, ragged, random);
  return { relief: bakeRelief(pores, random), inclusions };
}
