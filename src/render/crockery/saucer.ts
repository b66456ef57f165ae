import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { cutleryGeometry } from '../cutlery/cutlery.ts';
import { BRASS, glazed } from '../modelling/finishes.ts';
import { assemble, part, placed } from '../modelling/parts.ts';
import { type Corner, lathe } from '../modelling/shapes.ts';
import type { Crockery } from './crockery.ts';
import { fluted } from './pottery.ts';

const FLOOR_Y = 0.06;
const RIM_Y = 0.12;
const SCALLOPS = 16;
const SPOON_SCALE = 0.62;

function scalloped(profile: readonly Corner[]): BufferGeometry {
  return fluted(lathe(profile, 8 * SCALLOPS), SCALLOPS, 0.84, [0.014, 0.004]);
}

/** A scalloped saucer with a gilt edge, and a teaspoon on its rim. */
export function saucer(colour: Rgb): Crockery {
  const shape = (): BufferGeometry => {
    const under: Corner[] = [
      [0.55, 0],
      [0.57, 0.025],
      [0.84, 0.03, 0.08],
      [1.01, RIM_Y - 0.02],
    ];
    const gilding: Corner[] = [
      [1.01, RIM_Y - 0.02],
      [1.015, RIM_Y + 0.005, 0.01],
      [0.985, RIM_Y],
    ];
    const face: Corner[] = [
      [0.985, RIM_Y],
      [0.82, FLOOR_Y, 0.06],
      [0, FLOOR_Y],
    ];
    const spoon = cutleryGeometry('teaspoon').scale(SPOON_SCALE, SPOON_SCALE, SPOON_SCALE);
    return assemble([
      part(scalloped(under), glazed(colour)),
      part(scalloped(gilding), BRASS),
      part(scalloped(face), glazed(colour)),
      placed(spoon, [-0.12, FLOOR_Y + 0.025, 0.865], [-0.25, 0.2, 0.04]),
    ]);
  };
  return { shape, floorY: FLOOR_Y, well: 0.76, rimY: RIM_Y };
}
