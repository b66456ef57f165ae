import type { BufferGeometry } from 'three/webgpu';

import type { Crockery } from '../../../render/crockery/crockery.ts';
import { fluted } from '../../../render/crockery/pottery.ts';
import { glazed } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { type Corner, lathe } from '../../../render/modelling/shapes.ts';

const FLOOR_Y = 0.06;
const RIM_Y = 0.24;
const FLUTES = 24;

function shape(): BufferGeometry {
  const outside: Corner[] = [
    [0.8, 0],
    [0.9, 0.02, 0.03],
    [1.015, RIM_Y, 0.025],
    [0.955, RIM_Y + 0.005, 0.025],
    [0.935, RIM_Y - 0.05],
  ];
  const inside: Corner[] = [
    [0.935, RIM_Y - 0.05],
    [0.87, FLOOR_Y, 0.05],
    [0.8, FLOOR_Y],
    [0, FLOOR_Y],
  ];
  const pleated = (profile: Corner[]): BufferGeometry =>
    fluted(lathe(profile, 6 * FLUTES), FLUTES, 0.82, [0.016, 0]);
  return assemble([
    part(pleated(outside), glazed([30, 116, 124])),
    part(pleated(inside), glazed([246, 236, 212])),
  ]);
}

/** A fluted baking dish. */
export const DISH: Crockery = { shape, floorY: FLOOR_Y, well: 0.82, rimY: RIM_Y };
