import { type BufferGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import type { Random } from '../../../../../engine/math/random.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { matte } from '../../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../../render/modelling/parts.ts';
import { ellipsoid, lathe } from '../../../../../render/modelling/shapes.ts';
import { type FacetCorner, type Facets, type Give } from './facets.ts';

export interface Leaves {
  readonly dark: Rgb;
  readonly light: Rgb;
  readonly length: number;
}

const BARK = matte([104, 76, 54]);
/** How many times over its leaves would cover a clump's outline. */
const LEAF_COVER = 7;
const NEEDLES = { dark: [24, 62, 54], light: [78, 128, 78] } satisfies Record<string, Rgb>;

function anyDirection(random: Random): Vector3 {
  const rise = Math.acos(random.between(-1, 1));
  return new Vector3().setFromSphericalCoords(1, rise, random.between(0, 2 * Math.PI));
}

/** A ball of leaves, lit as one round thing. Returns the dark core that keeps the sky out. */
export function clump(
  facets: Facets,
  centre: Vector3,
  radius: number,
  { dark, light, length }: Leaves,
  random: Random,
): BufferGeometry {
  const give: Give = [0.7 * length, 0];
  for (let leaf = 0; leaf < LEAF_COVER * (radius / length) ** 2; leaf++) {
    const outward = anyDirection(random);
    // Nobody sees the far side.
    outward.z = Math.abs(outward.z) - 0.2;
    const stalk = centre.clone().addScaledVector(outward, radius * random.between(0.82, 1));
    const along = anyDirection(random).projectOnPlane(outward).normalize();
    along.addScaledVector(outward, 0.45).multiplyScalar(length);
    const across = along
      .clone()
      .cross(outward)
      .setLength(0.32 * length);
    const middle = stalk.clone().addScaledVector(along, 0.45);
    const colour = blend(dark, light, 0.4 + 0.3 * outward.y + random.between(-0.15, 0.3));
    const corners: FacetCorner[] = [
      [stalk, blend(colour, dark, 0.5)],
      [middle.clone().add(across), colour],
      [stalk.clone().add(along), colour, give],
      [middle.clone().sub(across), colour],
    ];
    facets.add(corners, outward.normalize(), random.between(0, 6));
  }
  const core = 0.88 * radius;
  return part(ellipsoid([core, core, core], 9), matte(dark), centre.toArray());
}

function trunk(at: Vector3, height: number, radius: number): BufferGeometry {
  const profile = lathe(
    [
      [1.6 * radius, 0],
      [radius, 0.15 * height],
      [0.6 * radius, height],
    ],
    7,
  );
  return part(profile, BARK, at.toArray());
}

export function broadleaf(
  facets: Facets,
  at: Vector3,
  height: number,
  leaves: Leaves,
  random: Random,
): BufferGeometry {
  const boughs = [
    [0, 0.78, 0.23],
    [-0.22, 0.6, 0.19],
    [0.24, 0.62, 0.2],
    [0.02, 0.52, 0.17],
  ] as const;
  const cores = boughs.map(([x, y, radius], index) => {
    const centre = new Vector3(x, y, 0.04 * index).multiplyScalar(height).add(at);
    return clump(facets, centre, radius * height * random.between(0.9, 1.1), leaves, random);
  });
  return assemble([trunk(at, 0.6 * height, 0.04 * height), ...cores]);
}

/** Tiers of drooping boughs with ragged hems. */
export function pine(
  facets: Facets,
  at: Vector3,
  height: number,
  tiers: number,
  random: Random,
): BufferGeometry {
  const boughs = 2 * tiers + 2;
  for (let tier = 0; tier < tiers; tier++) {
    const share = tier / tiers;
    const top = at.clone().setY(at.y + height * Math.min(0.14 + 0.86 * share + 1.5 / tiers, 1));
    const hemY = at.y + height * (0.12 + 0.82 * share);
    const reach = height * (0.25 - 0.21 * share);
    const give: Give = [0.035 * height, 0];
    for (let bough = 0; bough < boughs; bough++) {
      const bearing = (2 * Math.PI * (bough + random.between(0, 0.5))) / boughs;
      const hem = (turn: number, radius: number, lift: number): Vector3 =>
        new Vector3(at.x, hemY + lift, at.z).add(
          new Vector3().setFromCylindricalCoords(radius, bearing + turn, 0),
        );
      const colour = blend(NEEDLES.dark, NEEDLES.light, random.between(0.5, 1));
      const side = (1.4 * Math.PI) / boughs;
      const corners: FacetCorner[] = [
        [top, NEEDLES.dark],
        [hem(-side, 0.72 * reach, 0.03 * height), blend(NEEDLES.dark, colour, 0.5)],
        [hem(0, reach * random.between(0.9, 1.15), -0.01 * height), colour, give],
        [hem(side, 0.72 * reach, 0.03 * height), blend(NEEDLES.dark, colour, 0.5)],
      ];
      facets.add(corners, new Vector3().setFromSphericalCoords(1, 0.95, bearing), bearing);
    }
  }
  return trunk(at, 0.7 * height, 0.025 * height);
}
