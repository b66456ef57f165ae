import type { BufferGeometry } from 'three/webgpu';

import type { Crockery } from '../../../render/crockery/crockery.ts';
import { around, thrown } from '../../../render/crockery/pottery.ts';
import { RUBBER, satin } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { type Corner, puck } from '../../../render/modelling/shapes.ts';

const FOOT_HEIGHT = 0.03;
const TOP_Y = 0.15;
/** These tint the pale grain. */
const OAK = satin([250, 238, 222]);
const OILED = satin([188, 150, 122]);

function shape(): BufferGeometry {
  const edge: Corner[] = [
    [0, FOOT_HEIGHT],
    [1, FOOT_HEIGHT, 0.03],
    [1, TOP_Y, 0.03],
    [0.93, TOP_Y],
  ];
  const groove: Corner[] = [
    [0.93, TOP_Y],
    [0.9, TOP_Y - 0.05, 0.035],
    [0.87, TOP_Y],
  ];
  const face: Corner[] = [
    [0.87, TOP_Y],
    [0, TOP_Y],
  ];
  const feet = around(4, () => part(puck(0.06, FOOT_HEIGHT, 0.005, 10), RUBBER, [0.48, 0, 0]));
  return assemble([thrown(edge, OAK), thrown(groove, OILED), thrown(face, OAK), ...feet]);
}

/** A carving board, with a groove for the juice. */
export const BOARD: Crockery = { shape, isWooden: true, floorY: TOP_Y, well: 0.86, rimY: TOP_Y };
