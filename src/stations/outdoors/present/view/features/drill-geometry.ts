import type { BufferGeometry } from 'three/webgpu';

import { randomStream } from '../../../../../engine/math/random.ts';
import { blend } from '../../../../../render/modelling/blend.ts';
import { matte, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part, type Triple } from '../../../../../render/modelling/parts.ts';
import {
  type Corner,
  ellipsoid,
  lathe,
  puck,
  tray,
  tube,
} from '../../../../../render/modelling/shapes.ts';

// All of these are modelled about the spindle's axis, with the table at y = 0.

const SPINDLE_HEIGHT = 0.85;
export const BOW_Y = 0.42;
export const NEST: Triple = [0, 0.1, 0.3];
const BOW_REACH = 0.8;
const STRAWS = 46;
const PALE_WOOD = matte([226, 192, 140]);
const BARK = matte([112, 76, 50]);
const SCORCHED = matte([48, 32, 26]);
const CORD = matte([244, 232, 204]);

/** The board, burnt by earlier tries, and the nest of dry grass under its notch. */
export function hearthBoardGeometry(): BufferGeometry {
  const random = randomStream(1, 'tinder');
  const straws = Array.from({ length: STRAWS }, () => {
    const [start, radius] = [random.between(0, 2 * Math.PI), random.between(0.1, 0.27)];
    const path = [0, 1, 2].map((step): Triple => {
      const reach = radius * random.between(0.85, 1.25);
      const y = random.between(0.01, 0.5 * radius);
      return [reach * Math.cos(start + step), y, NEST[2] + 0.8 * reach * Math.sin(start + step)];
    });
    const colour = blend([190, 150, 70], [246, 222, 140], random.between(0, 1));
    return part(tube(path, 0.009, 4), matte(colour));
  });
  const sockets = [-0.42, -0.21, 0].map((x) =>
    part(puck(0.075, 0.006, 0.002, 12), SCORCHED, [x, 0.09, 0]),
  );
  return assemble([
    part(tray([1.15, 0.09, 0.3], 0.05, 0.02), PALE_WOOD, [-0.08, 0.045, 0]),
    part(ellipsoid([0.2, 0.06, 0.16], 10), matte([128, 92, 48]), [0, 0.02, NEST[2]]),
    part(ellipsoid([0.16, 0.09, 0.14], 10), satin([140, 138, 134]), [0, SPINDLE_HEIGHT, 0]),
    ...sockets,
    ...straws,
  ]);
}

export function spindleGeometry(): BufferGeometry {
  const shaft: Corner[] = [
    [0.058, 0.17],
    [0.058, SPINDLE_HEIGHT - 0.2],
    [0.02, SPINDLE_HEIGHT],
  ];
  // A strip of bark left on it shows that it spins.
  return assemble([
    part(lathe(shaft, 8), PALE_WOOD),
    part(puck(0.056, 0.09, 0.005, 8), SCORCHED, [0, 0.08, 0]),
    part(puck(0.025, 0.45, 0.01, 6), BARK, [0.04, 0.2, 0]),
    part(puck(0.072, 0.06, 0.02, 10), CORD, [0, BOW_Y - 0.03, 0]),
  ]);
}

export function bowGeometry(): BufferGeometry {
  const bough: Triple[] = [
    [-BOW_REACH - 0.1, BOW_Y, 0.1],
    [-0.4, BOW_Y + 0.06, -0.24],
    [0.35, BOW_Y + 0.06, -0.26],
    [BOW_REACH + 0.15, BOW_Y, 0.12],
  ];
  const ends = [-1, 1].map((side): Triple => [side * BOW_REACH, BOW_Y, 0.03]);
  return assemble([
    part(tube(bough, 0.04), BARK),
    part(tube(ends, 0.013, 1), CORD),
    ...ends.map((end) => part(ellipsoid([0.05, 0.055, 0.055], 8), CORD, end)),
  ]);
}

/** A twig whose tip, at the origin, carries the ember to the burner. */
export function spillGeometry(): BufferGeometry {
  const twig: Triple[] = [
    [0, 0, 0],
    [0.3, 0.02, 0.1],
    [0.65, -0.04, 0.16],
  ];
  const tip = { ...SCORCHED, ember: 3 };
  return assemble([part(tube(twig, 0.018, 6), BARK), part(ellipsoid([0.07, 0.045, 0.06], 8), tip)]);
}
