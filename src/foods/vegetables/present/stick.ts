import { BufferGeometry, type Vector3 } from 'three/webgpu';

import type { Rgb } from '../../../engine/math/ramp.ts';
import { skin, type Vertex } from '../../../render/modelling/vertices.ts';
import { linearChannels } from '../../../render/shading/colour.ts';

/** A place on a stick. Each coordinate is -1..1. */
export interface OnStick {
  readonly along: number;
  readonly up: number;
  readonly across: number;
}

export interface StickDesign {
  readonly roughness: number;
  /** 2 for an oval section, and higher for a squarer one. */
  readonly squareness: number;
  shape(place: OnStick): Vector3;
  colour(place: OnStick): Rgb;
}

const SEGMENTS = 24;
const BODY_RINGS = 19;
/** How far along each ring of an end is, and how much of the section it spans. */
const END_RINGS = [
  [0.975, 0.98],
  [0.997, 0.86],
  [1, 0.6],
  [1, 0.001],
] as const;

function ringsAlong(): (readonly [along: number, girth: number])[] {
  const body = Array.from({ length: BODY_RINGS }, (_, index) => {
    return [0.93 * ((2 * index) / (BODY_RINGS - 1) - 1), 1] as const;
  });
  const start = END_RINGS.map(([along, girth]) => [-along, girth] as const).toReversed();
  return [...start, ...body, ...END_RINGS];
}

/** Anything long that a knife has cut. The edges that catch first are marked in `finish.w`. */
export function stick(design: StickDesign): BufferGeometry {
  const { squareness, roughness } = design;
  const rings = ringsAlong().map(([along, girth]) =>
    Array.from({ length: SEGMENTS }, (_, segment): OnStick => {
      const even = (2 * Math.PI * segment) / SEGMENTS;
      // Bunched toward the corners, which keeps the faces between them flat.
      const angle = even + 0.16 * Math.sin(4 * even);
      const [up, across] = [Math.cos(angle), -Math.sin(angle)];
      const norm =
        (Math.abs(up) ** squareness + Math.abs(across) ** squareness) ** (1 / squareness);
      return { along, up: (girth * up) / norm, across: (girth * across) / norm };
    }),
  );
  const vertex = (place: OnStick): Vertex => {
    const corner = Math.abs(place.up * place.across) ** 3 * 1.4;
    return {
      position: [...design.shape(place)],
      paint: linearChannels(design.colour(place)),
      finish: [roughness, 0, 0, Math.min(corner + place.along ** 6 * 0.8, 1)],
    };
  };
  return skin(rings.map((places) => places.map(vertex)));
}
