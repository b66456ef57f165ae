import type { DataTexture } from 'three/webgpu';

import { randomStream } from '../../../engine/math/random.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { bakePattern, storeSlope, type Texel } from '../../../render/baking/bake-texture.ts';
import { noise } from '../../../render/baking/noise.ts';
import { Raster } from '../../../render/baking/raster.ts';
import { smooth } from '../../../render/easing.ts';
import { chamberDepth, type Fleck, flecks } from './anatomy.ts';

// The maps hold four halves, two by two. Each is a disc: the cut face, with the skin laid out flat
// in a ring round it.

const TILE = 320;
const SIZE = 2 * TILE;
const CHAMBERS = [4, 5, 3, 5] as const;
/** The share of a disc's radius that is cut face. */
export const FACE_REACH = 0.68;
const FACE_PIXELS = (FACE_REACH * TILE) / 2;

export interface FleshMaps {
  /** Gel, the two slopes of the raw face, and pale pith. */
  readonly raw: DataTexture;
  /** How soon a point chars, the two slopes of wrinkles and blisters, and their height. */
  readonly roasted: DataTexture;
  /** Seeds and seasoning, premultiplied. */
  readonly flecks: DataTexture;
}

type Layers = Record<'gel' | 'pith' | 'height' | 'wrinkles' | 'catching' | 'cover', Raster> & {
  readonly colour: readonly Raster[];
};

/** Where on the maps a point of a half is. `reach` is 1 at the base of the skin. */
export function mapPoint(half: number, reach: number, bearing: number): [u: number, v: number] {
  const column = half % 2;
  const row = Math.floor(half / 2) % 2;
  return [
    (column + 0.5 + (reach * Math.cos(bearing)) / 2) / 2,
    (row + 0.5 + (reach * Math.sin(bearing)) / 2) / 2,
  ];
}

function paintFlesh(layers: Layers): void {
  const random = randomStream(1, 'flesh');
  const broad = noise(SIZE, [16, 16], 2, random);
  const lumps = noise(SIZE, [40, 40], 2, random);
  const grain = noise(SIZE, [120, 120], 1, random);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const [column, row] = [pixel % SIZE, Math.floor(pixel / SIZE)];
    const x = ((column % TILE) + 0.5 - TILE / 2) / FACE_PIXELS;
    const y = ((row % TILE) + 0.5 - TILE / 2) / FACE_PIXELS;
    const [radius, bearing] = [Math.sqrt(x * x + y * y), Math.atan2(y, x)];
    const [swell, lump, fine] = [broad.values[pixel]!, lumps.values[pixel]!, grain.values[pixel]!];
    const chambers = CHAMBERS[Math.floor(column / TILE) + 2 * Math.floor(row / TILE)]!;
    const depth = radius < 1 ? chamberDepth(radius, bearing, chambers) + swell * 0.016 : -1;
    const gel = smooth(depth, -0.012, 0.025);
    const skin = smooth(radius, 0.96, 1.03);
    const flesh = (1 - gel) * (1 - skin);
    const veins = smooth(Math.abs(radius - 0.86), 0.07, 0) * 0.3;
    const meniscus = smooth(depth, 0, 0.14) * 2.6 - gel * 2 + gel * lump * 0.8;
    const folds = Math.sin(radius * 44 + swell * 4.5 + 2 * Math.sin(bearing * 5));
    const blisters = smooth(lump, 0.1, 0.9);
    const rim = smooth(Math.abs(radius - 0.96), 0.24, 0.02);
    layers.gel.values[pixel] = gel;
    layers.pith.values[pixel] =
      flesh * (smooth(radius, 0.62, 0.05) * 0.7 + veins + fine * 0.13 + 0.1);
    layers.height.values[pixel] =
      meniscus + flesh * (fine * 0.2 + lump * 0.35) + swell * (1 - skin);
    layers.wrinkles.values[pixel] = lerp(
      lump * 0.9 - gel * 2.6,
      folds * 0.75 + blisters * 2.6,
      skin,
    );
    layers.catching.values[pixel] =
      0.3 + rim * 0.28 - gel * 0.12 + swell * 0.13 + lump * 0.13 + fine * 0.1;
  }
}

function stamp(layers: Layers, half: number, fleck: Fleck): void {
  const [u, v] = mapPoint(half, fleck.radius * FACE_REACH, fleck.bearing);
  const [cosine, sine] = [Math.cos(fleck.heading), Math.sin(fleck.heading)];
  const reach = Math.ceil(fleck.length * FACE_PIXELS) + 1;
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const along = (x * cosine + y * sine) / (fleck.length * FACE_PIXELS);
      const across = (y * cosine - x * sine) / (fleck.breadth * FACE_PIXELS);
      // Seeds and leaves are both narrower at one end.
      const outward = Math.hypot(along, across * (1 - along * 0.3));
      const cover = smooth(outward, 1.1, 0.75) * fleck.opacity;
      const pixel = layers.cover.wrap(Math.round(u * SIZE) + x, Math.round(v * SIZE) + y);
      layers.cover.values[pixel] = lerp(layers.cover.values[pixel]!, 1, cover);
      layers.height.values[pixel]! += smooth(outward, 1.2, 0) * fleck.opacity * 1.3;
      layers.colour.forEach(({ values }, channel) => {
        values[pixel] = lerp(values[pixel]!, fleck.colour[channel]! / 255, cover);
      });
    }
  }
}

function packed(red: Raster, heights: Raster, alpha: (pixel: number) => number): DataTexture {
  return bakePattern(SIZE, (texel: Texel, x: number, y: number) => {
    texel.r = red.values[y * SIZE + x]!;
    storeSlope(texel, heights, x, y, 0.25);
    texel.a = alpha(y * SIZE + x);
  });
}

export function bakeFleshMaps(): FleshMaps {
  const blank = (): Raster => new Raster(SIZE, SIZE);
  const layers: Layers = {
    gel: blank(),
    pith: blank(),
    height: blank(),
    wrinkles: blank(),
    catching: blank(),
    cover: blank(),
    colour: [blank(), blank(), blank()],
  };
  paintFlesh(layers);
  CHAMBERS.forEach((chambers, half) => {
    for (const fleck of flecks(chambers, randomStream(half + 1, 'flecks')))
      stamp(layers, half, fleck);
  });
  const { gel, pith, height, wrinkles, catching, cover, colour } = layers;
  return {
    raw: packed(gel, height, (pixel) => pith.values[pixel]!),
    roasted: packed(catching, wrinkles, (pixel) => 0.5 + wrinkles.values[pixel]! / 6),
    flecks: bakePattern(SIZE, (texel, x, y) => {
      const pixel = y * SIZE + x;
      texel.r = colour[0]!.values[pixel]!;
      texel.g = colour[1]!.values[pixel]!;
      texel.b = colour[2]!.values[pixel]!;
      texel.a = cover.values[pixel]!;
    }),
  };
}
