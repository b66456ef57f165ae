import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import type { Crockery } from '../../../../render/crockery/crockery.ts';
import { CHINA, type Finish, glazed } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { type Corner, lathe } from '../../../../render/modelling/shapes.ts';

const FLOOR_Y = 0.07;
/** Four are in the picture at once, so each is sparing of triangles. */
const SEGMENTS = 48;

/** Thick café china, with a broad band of colour that can be told from across the kitchen. */
export function dinerPlate(rim: Rgb): BufferGeometry {
  const ring = (finish: Finish, ...profile: Corner[]): BufferGeometry =>
    part(lathe(profile, SEGMENTS), finish);
  const colour = glazed(rim);
  return assemble([
    ring(CHINA, [0.6, 0], [0.8, 0.035], [0.985, 0.125]),
    ring(colour, [0.985, 0.125], [1, 0.15], [0.993, 0.172], [0.97, 0.178], [0.895, 0.156]),
    ring(CHINA, [0.895, 0.156], [0.875, 0.15]),
    ring(colour, [0.875, 0.15], [0.863, 0.146]),
    ring(
      CHINA,
      [0.863, 0.146],
      [0.845, 0.137],
      [0.825, 0.098],
      [0.79, 0.075],
      [0.74, FLOOR_Y],
      [0.7, FLOOR_Y],
      [0, FLOOR_Y],
    ),
  ]);
}

export const DINER_PLATE: Crockery = {
  shape: () => dinerPlate(CHINA.colour),
  floorY: FLOOR_Y,
  well: 0.83,
  rimY: 0.15,
  stretch: [1.02, 0.9],
};
