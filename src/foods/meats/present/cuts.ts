import { type BufferGeometry, type DataTexture, Float32BufferAttribute } from 'three/webgpu';

import type { Outline } from '../../../engine/math/geometry.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { smooth } from '../../../render/easing.ts';
import type { FoodKit } from '../../../render/food/food-model.ts';
import { meatMaps } from '../../../render/food/meat-maps.ts';
import { slabGeometry } from '../../../render/food/slab-geometry.ts';
import { sculpted, tagged } from '../../../render/modelling/vertices.ts';
import { bakeCasing, bakeMince } from './flesh-maps.ts';
import { SAUSAGE_RADIUS, sausageGeometry } from './sausage-geometry.ts';

// Lengths are in widths of a piece's grid.

/** How one kind of meat looks. */
export interface Cut {
  readonly height: number;
  /** Its extent along x and along z. */
  readonly length: number;
  readonly width: number;
  /** Where a thicker one is not only taller. */
  readonly swelling?: FoodKit['swelling'];
  /** About y = 0, from its left end to the grid's x of `to`, where it is cut. */
  shape(outline: Outline, to: number): BufferGeometry;
  flesh(): DataTexture;
  /** How much faster a high point browns than a hollow. */
  readonly patchiness: number;
  /** How strongly its relief shows. */
  readonly roughness: number;
  /** How brightly its skin mirrors the sky. */
  readonly glaze: number;
  /** The share of it that is flecked with herbs and pepper. */
  readonly seasoning: number;
}

const BURGER_HEIGHT = 0.27;
const CHOP_HEIGHT = 0.2;
const CHOP_FAT_CAP = 0.1;
/** The rib runs along the chop's near edge and out to its tip. */
const RIB = { from: 0.22, width: 0.12, proud: 0.16, tipZ: -0.04, slope: 0.75 } as const;

/** Moves each vertex, and gives it a `bone`: how far into a bone it is. */
function reshaped(
  geometry: BufferGeometry,
  move: (
    x: number,
    y: number,
    z: number,
    depth: number,
  ) => readonly [number, number, number, number],
): BufferGeometry {
  const meat = geometry.getAttribute('meat');
  const bone: number[] = [];
  sculpted(geometry, (point, index) => {
    const [x, y, z, inBone] = move(...point.toArray(), meat.getY(index));
    point.set(x, y, z);
    bone.push(inBone);
  });
  return geometry.setAttribute('bone', new Float32BufferAttribute(bone, 1));
}

function burger(outline: Outline, to: number): BufferGeometry {
  return reshaped(slabGeometry(outline, BURGER_HEIGHT, 0, to, -1), (x, y, z, depth) => {
    const bearing = Math.atan2(z, x);
    const lobes = Math.sin(bearing * 3 + 1) + 0.8 * Math.sin(bearing * 7 + y * 9);
    const crags = Math.sin(bearing * 17 + y * 40 + 2 * lobes) * Math.sin(bearing * 11 - y * 31);
    const swell = 1 + (0.018 * lobes + 0.022 * crags) * smooth(depth, 0.14, 0);
    return [x * swell, y * (0.88 + 0.2 * smooth(depth, 0, 0.35)), z * swell, -1];
  });
}

function chop(outline: Outline, to: number): BufferGeometry {
  return reshaped(slabGeometry(outline, CHOP_HEIGHT, 0, to, CHOP_FAT_CAP), (x, y, z, depth) => {
    const isNearEdge = smooth(z + 0.3 * x, 0, 0.1);
    const inBone =
      RIB.width * isNearEdge * smooth(x + 0.5, RIB.from, RIB.from + 0.15) - depth - 0.01;
    const seam = Math.exp(-((inBone / 0.018) ** 2)) * isNearEdge;
    const taper = 1 - 0.35 * smooth(x, 0.1, 0.5);
    // The meat has shrunk back from the rib's tip, and left it bare.
    const bared = smooth(x, 0.12, 0.42);
    const ribZ = RIB.tipZ - RIB.slope * (x - 0.5);
    const height = y * taper * (1 + RIB.proud * (smooth(inBone, 0, 0.02) - seam));
    return [x, height, lerp(z, ribZ, 0.55 * bared), inBone + 0.1 * smooth(x, 0.36, 0.46)];
  });
}

export const CUTS: Readonly<Record<string, Cut>> = {
  sausage: {
    height: 2 * SAUSAGE_RADIUS,
    length: 1,
    width: 2 * SAUSAGE_RADIUS + 0.03,
    swelling: [0, 0.9, 0.9],
    shape: (_, to) => tagged(sausageGeometry(to), 'bone', [-1]),
    flesh: bakeCasing,
    patchiness: 1.3,
    roughness: 0.5,
    glaze: 1,
    seasoning: 1,
  },
  burger: {
    height: BURGER_HEIGHT,
    length: 0.95,
    width: 0.95,
    shape: burger,
    flesh: bakeMince,
    patchiness: 2.2,
    roughness: 1.15,
    glaze: 0.4,
    seasoning: 0.5,
  },
  chop: {
    height: CHOP_HEIGHT,
    length: 0.95,
    width: 0.68,
    shape: chop,
    flesh: () => meatMaps().flesh,
    patchiness: 1.3,
    roughness: 0.55,
    glaze: 0.5,
    seasoning: 0.8,
  },
};
