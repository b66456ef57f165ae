import { Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import type { Random } from '../../../../../engine/math/random.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { type FacetCorner, type Facets, type Give } from './facets.ts';

export interface Grass {
  readonly root: Rgb;
  readonly tip: Rgb;
  readonly height: number;
  readonly breadth: number;
  readonly blades: number;
}

/** A rectangle of the flat land. */
export interface Patch {
  readonly x: readonly [number, number];
  readonly z: readonly [number, number];
}

const UP = new Vector3(0, 1, 0);
const FACING_UP_AND_OUT = new Vector3(-0.2, 0.75, 0.63);
const PETALS = 5;

export function scatter({ x, z }: Patch, count: number, random: Random): Vector3[] {
  return Array.from({ length: count }, () => {
    return new Vector3(random.between(...x), 0, random.between(...z));
  });
}

/** A tapering strip that bows over in the wind. Returns how far its tip gives. */
function blade(facets: Facets, foot: Vector3, tip: Vector3, grass: Grass, phase: number): Give {
  const height = tip.y - foot.y;
  const knee = foot
    .clone()
    .lerp(tip, 0.3)
    .setY(foot.y + 0.6 * height);
  const kneeColour = blend(grass.root, grass.tip, 0.65);
  const kneeGive: Give = [0.3 * height, -0.1 * height];
  const tipGive: Give = [0.8 * height, -0.42 * height];
  const aside = (point: Vector3, share: number): Vector3 =>
    point.clone().setX(point.x + share * grass.breadth);
  facets.add(
    [
      [aside(knee, -0.4), kneeColour, kneeGive],
      [aside(foot, -0.5), grass.root],
      [aside(foot, 0.5), grass.root],
      [aside(knee, 0.4), kneeColour, kneeGive],
      [tip, grass.tip, tipGive],
    ],
    UP,
    phase,
  );
  return tipGive;
}

export function tuft(facets: Facets, at: Vector3, grass: Grass, random: Random): void {
  const size = grass.height * random.between(0.65, 1.15);
  for (let index = 0; index < grass.blades; index++) {
    const outward = new Vector3(random.between(-1, 1), 0, random.between(-0.6, 0.6));
    const foot = at.clone().addScaledVector(outward, 0.16 * size);
    const tip = at.clone().addScaledVector(outward, 0.55 * size);
    tip.y += size * random.between(0.6, 1);
    blade(facets, foot, tip, grass, at.x + random.between(0, 2));
  }
}

export interface Flower {
  readonly petals: Rgb;
  readonly eye: Rgb;
  readonly height: number;
  readonly radius: number;
  /** One for a daisy, and several up the stem for a hollyhock. */
  readonly blooms: number;
}

export function flower(facets: Facets, at: Vector3, kind: Flower, random: Random): void {
  const height = kind.height * random.between(0.7, 1.1);
  const phase = random.between(0, 6);
  const top = at.clone().add(new Vector3(random.between(-0.12, 0.12) * height, height, 0));
  const stem: Grass = {
    root: [58, 104, 50],
    tip: [104, 150, 66],
    height,
    breadth: 0.06,
    blades: 1,
  };
  const [along, up] = blade(facets, at, top, stem, phase);
  for (let bloom = 0; bloom < kind.blooms; bloom++) {
    const share = 1 - (0.5 * bloom) / kind.blooms;
    const give: Give = [along * share * share, up * share * share];
    const radius = kind.radius * (kind.blooms > 1 ? 1.9 - 1.3 * share : 1);
    const middle = at.clone().lerp(top, share);
    middle.add(new Vector3(bloom === 0 ? 0 : (bloom % 2) - 0.5, 0, 0.5).multiplyScalar(radius));
    const rim = Array.from({ length: 2 * PETALS + 1 }, (_, step): FacetCorner => {
      const angle = phase + (Math.PI * step) / PETALS;
      const point = new Vector3(Math.cos(angle), 0.85 * Math.sin(angle), -0.5 * Math.sin(angle));
      point.multiplyScalar(step % 2 === 0 ? radius : 0.78 * radius).add(middle);
      return [point, kind.petals, give];
    });
    facets.add([[middle, kind.eye, give], ...rim], FACING_UP_AND_OUT, phase);
  }
}
