import type { BufferGeometry } from 'three/webgpu';

import { CHINA, COBALT } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { type Corner, lathe } from '../../../render/modelling/shapes.ts';

// Lengths are in grid widths.

/** The height of the middle of an egg that stands in it. */
export const SEAT_Y = 0.62;

const STRIPES = 5;
const BOWL: readonly Corner[] = [
  [0.12, 0.13],
  [0.245, 0.19],
  [0.32, 0.27],
  [0.365, 0.36],
  [0.387, 0.45],
  [0.395, 0.54],
];

/** In blue and white hoops. It stands on the origin. */
export function eggCupGeometry(): BufferGeometry {
  const foot: Corner[] = [[0.28, 0], [0.28, 0.04, 0.02], [0.1, 0.07, 0.05], BOWL[0]!];
  const lip: Corner[] = [BOWL.at(-1)!, [0.398, 0.57, 0.015], [0.37, 0.57, 0.015], [0.34, 0.45]];
  const hoops = Array.from({ length: STRIPES }, (_, hoop) =>
    part(lathe(BOWL.slice(hoop, hoop + 2), 36), hoop % 2 ? CHINA : COBALT),
  );
  return assemble([part(lathe(foot, 36), CHINA), ...hoops, part(lathe(lip, 36), CHINA)]);
}
