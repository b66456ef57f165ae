import type { BufferGeometry } from 'three/webgpu';

import { BRASS, glazed } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, ellipsoid } from '../modelling/shapes.ts';
import type { Crockery } from './crockery.ts';
import { around, band, thrown } from './pottery.ts';

const FLOOR_Y = 0.07;
const IRONSTONE = glazed([244, 238, 222]);
const GREEN = glazed([38, 98, 76]);
const LIP: Corner = [0.99, 0.18, 0.015];
const SHOULDER: Corner = [0.85, 0.145, 0.02];
const LEAF_PAIRS = 30;

function shape(): BufferGeometry {
  const profile: Corner[] = [
    [0.6, 0],
    [0.62, 0.03],
    [0.83, 0.04, 0.08],
    [1.005, 0.15, 0.015],
    LIP,
    SHOULDER,
    [0.81, FLOOR_Y, 0.04],
    [0, FLOOR_Y],
  ];
  const leaf = (side: number): BufferGeometry =>
    ellipsoid([0.009, 0.004, 0.034], 6)
      .rotateY(0.5 * side)
      .translate(0.019 * side, 0, 0)
      .rotateZ(0.245);
  const laurel = around(LEAF_PAIRS, () =>
    part(assemble([leaf(-1), leaf(1)]), GREEN, [0.9, 0.159, 0]),
  );
  return assemble([
    thrown(profile, IRONSTONE),
    band(LIP, SHOULDER, [0.08, 0.26], GREEN),
    band(LIP, SHOULDER, [0.26, 0.31], BRASS),
    ...laurel,
  ]);
}

/** A big oval with a laurel border, for a plate of several things. */
export const PLATTER: Crockery = {
  shape,
  floorY: FLOOR_Y,
  well: 0.81,
  rimY: 0.15,
  stretch: [1.08, 0.84],
};
