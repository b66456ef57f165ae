import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import type { Crockery } from '../../../../render/crockery/crockery.ts';
import { around, thrown } from '../../../../render/crockery/pottery.ts';
import { glazed, satin } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, hoop } from '../../../../render/modelling/shapes.ts';

const FLOOR_Y = 0.045;
const RIM_Y = 0.14;
const BARE_IRON = satin([38, 36, 40]);
const CHIPS = 7;

const PRESSING: readonly Corner[] = [
  [0.8, 0],
  [0.89, 0.02, 0.04],
  [0.93, RIM_Y - 0.03, 0.02],
  [0.99, RIM_Y - 0.02],
  [0.99, RIM_Y],
  [0.905, RIM_Y - 0.008, 0.015],
  [0.865, FLOOR_Y, 0.04],
  [0, FLOOR_Y],
];

/** A pressed tin plate with a rolled edge, which has been dropped a few times. */
export function enamelPlate(body: Rgb, edge: Rgb): Crockery {
  const shape = (): BufferGeometry => {
    const random = randomStream(1, 'chipped enamel');
    const chips = around(CHIPS, () => {
      const length = random.between(0.012, 0.04);
      const chip = ellipsoid([0.5 * length, 0.005, length], 7).translate(0.955, RIM_Y - 0.002, 0);
      return part(chip.rotateY(random.between(0, 0.8)), BARE_IRON);
    });
    const roll = part(hoop(0.985, 0.022, 64), glazed(edge), [0, RIM_Y - 0.004, 0]);
    return assemble([thrown(PRESSING, glazed(body)), roll, ...chips]);
  };
  return { shape, floorY: FLOOR_Y, well: 0.8, rimY: RIM_Y };
}
