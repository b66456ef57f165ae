import type { BufferGeometry } from 'three/webgpu';

import { type Finish, satin } from '../modelling/finishes.ts';
import { assemble, part, placed } from '../modelling/parts.ts';
import { ellipsoid, tray } from '../modelling/shapes.ts';

export const POLISHED: Finish = { colour: [188, 194, 204], roughness: 0.22, metalness: 0.8 };

/** The parts of a pair, with the middle of its jaws at the origin and its handle along +x. */
export function tongs(): BufferGeometry[] {
  const arms = [-1, 1].flatMap((side) => {
    const arm = assemble([
      part(tray([1.6, 0.1, 0.045], 0.02, 0.015), POLISHED, [-0.8, 0, 0]),
      part(tray([0.75, 0.12, 0.07], 0.03, 0.025), satin([196, 58, 44]), [-0.55, 0, 0]),
      part(ellipsoid([0.24, 0.09, 0.04], 12), POLISHED, [-1.72, 0, 0]),
    ]);
    return placed(arm, [1.75, 0.06, side * 0.03], [0, side * 0.14, 0]);
  });
  return [...arms, part(ellipsoid([0.08, 0.065, 0.07], 10), POLISHED, [1.75, 0.06, 0])];
}
