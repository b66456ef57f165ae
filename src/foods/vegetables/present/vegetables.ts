import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import type { Random } from '../../../engine/math/random.ts';
import { arch, smooth } from '../../../render/easing.ts';
import { blend } from '../../../render/modelling/blend.ts';
import { matte, type Finish } from '../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, slab, tube } from '../../../render/modelling/shapes.ts';
import { stick } from './stick.ts';

/** Models a raw vegetable that is 2 long, along x. */
export type Vegetable = (random: Random) => BufferGeometry;

/** A strip lying on a cut side, with the skin round the outside of its curve. */
function pepper(skin: Rgb, flesh: Rgb): Vegetable {
  return (random) => {
    const curl = random.between(0.28, 0.42);
    return stick({
      roughness: 0.1,
      squareness: 2.8,
      shape: ({ along, up, across }) => {
        const hook = smooth(along, 0.3, 1.3);
        const width = across * 0.17 * (1 - 0.25 * along ** 2);
        const bow = curl * (0.4 - along ** 2) - 0.3 * hook;
        return new Vector3(along + width * (along * curl * 2 + hook), up * 0.14, width + bow);
      },
      colour: ({ across }) => blend(flesh, skin, smooth(across, -1, 0.2)),
    });
  };
}

export const redPepper = pepper([222, 30, 20], [244, 88, 50]);
export const yellowPepper = pepper([255, 194, 16], [255, 222, 88]);

export function mangetout(random: Random): BufferGeometry {
  const bow = random.between(0.1, 0.2);
  const pea = (along: number, across: number): number =>
    (0.5 + 0.5 * Math.cos(along * 15.2)) *
    smooth(Math.abs(across - 0.15), 0.75, 0) *
    (1 - along ** 4);
  return stick({
    roughness: 0.25,
    squareness: 2,
    shape: ({ along, up, across }) => {
      const girth = 0.06 + 0.94 * (1 - Math.abs(along) ** 3) ** 0.8;
      const height = girth * (0.075 + 0.045 * pea(along, across));
      return new Vector3(
        along * 1.05,
        up * height,
        across * 0.3 * girth + bow * (0.4 - along ** 2),
      );
    },
    colour: ({ along, across }) => {
      const paleness = 0.5 * pea(along, across) + smooth(Math.abs(across), 0.85, 1) * 0.7;
      return blend([112, 180, 58], [176, 218, 108], paleness);
    },
  });
}

/** A baton with slanted ends. */
export function carrot(random: Random): BufferGeometry {
  const slant = random.between(0.08, 0.18);
  return stick({
    roughness: 0.45,
    squareness: 5,
    shape: ({ along, up, across }) =>
      new Vector3(along * 0.9 + across * slant, up * 0.1, across * (0.18 - 0.03 * along)),
    colour: ({ across }) => blend([250, 122, 22], [255, 160, 58], arch(0.5 + across / 2) ** 2),
  });
}

const STALK: Finish = { colour: [160, 204, 98], roughness: 0.4 };
const BUD_CLUSTERS = 22;

/** A floret on its side, with its head toward +x. */
export function broccoli(random: Random): BufferGeometry {
  const parts = [part(ellipsoid([0.62, 0.2, 0.23], 12), STALK, [-0.48, 0, 0])];
  for (let index = 0; index < BUD_CLUSTERS; index++) {
    const spread = Math.sqrt((index + 0.5) / BUD_CLUSTERS);
    const bearing = index * 2.4;
    const [y, z] = [0.4 * spread * Math.sin(bearing), 0.72 * spread * Math.cos(bearing)];
    const at: Triple = [0.7 - 0.52 * spread ** 2, y, z];
    const radius = random.between(0.21, 0.3);
    const green = blend([44, 112, 40], [88, 152, 52], random.between(0, 1));
    parts.push(part(ellipsoid([radius, radius, radius], 9), matte(green), at));
    if (index < BUD_CLUSTERS - 7) continue;
    parts.push(part(tube([[-0.6, 0, 0], [-0.2, y * 0.4, z * 0.35], at], 0.1, 5), STALK));
  }
  return assemble(parts);
}

/** A slice through cap and stem, with the cap toward +x. */
export function mushroom(): BufferGeometry {
  const layer = (corners: readonly Corner[], depth: number, colour: Rgb): BufferGeometry =>
    part(slab(corners, depth, 0.06).rotateX(Math.PI / 2), { colour, roughness: 0.5 });
  const cap = (inset: number): Corner[] => [
    [-0.3 + inset, -0.98 + inset, 0.3],
    [0.9 - inset, -0.9 + inset, 0.8],
    [0.9 - inset, 0.9 - inset, 0.8],
    [-0.3 + inset, 0.98 - inset, 0.3],
    [-0.05, 0, 0.2],
  ];
  const stem: Corner[] = [
    [-0.92, -0.3, 0.12],
    [0.4, -0.22, 0.1],
    [0.4, 0.22, 0.1],
    [-0.88, 0.3, 0.12],
  ];
  const gills = [-0.44, 0.44].map((z) =>
    part(ellipsoid([0.2, 0.2, 0.26], 10), matte([104, 70, 52]), [-0.02, 0, z]),
  );
  return assemble([
    layer(cap(0), 0.27, [150, 100, 62]),
    layer(cap(0.07), 0.32, [240, 222, 190]),
    layer(stem, 0.33, [240, 222, 190]),
    ...gills,
  ]);
}
