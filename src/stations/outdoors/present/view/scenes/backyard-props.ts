import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../../../../engine/math/ramp.ts';
import { matte, satin } from '../../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../../render/modelling/parts.ts';
import {
  ellipsoid,
  lathe,
  puck,
  roundedBox,
  slab,
  sleeve,
  tube,
  type Corner,
} from '../../../../../render/modelling/shapes.ts';

const EAVES = 4.7;
const RIDGE = 7.3;
const HALF_WIDTH = 3.6;

/** A gable end that faces the cook, with a wing to its right. */
export function house(walls: Rgb, tiles: Rgb): BufferGeometry {
  const trim = matte([252, 248, 238]);
  const gable: Corner[] = [
    [-HALF_WIDTH, 0],
    [HALF_WIDTH, 0],
    [HALF_WIDTH, EAVES],
    [0, RIDGE],
    [-HALF_WIDTH, EAVES],
  ];
  const slope = Math.atan2(RIDGE - EAVES, HALF_WIDTH);
  const roof = [-1, 1].flatMap((side) => {
    const x = side * 0.54 * HALF_WIDTH;
    const y = (RIDGE + EAVES) / 2;
    const turn = [0, 0, -side * slope] as const;
    return [
      part(roundedBox([5, 0.34, 6.8], 0.03), matte(tiles), [x, y + 0.1, 0], turn),
      part(roundedBox([4.8, 0.2, 6.6], 0.03), trim, [x, y - 0.16, 0], turn),
    ];
  });
  const casement = (x: number, y: number): BufferGeometry[] => [
    part(roundedBox([1.4, 1.5, 0.1], 0.02), trim, [x, y, 3]),
    ...[-0.3, 0.3].flatMap((across) =>
      [-0.32, 0.32].map((up) =>
        part(roundedBox([0.5, 0.55, 0.1], 0.003), matte([92, 128, 160]), [
          x + across,
          y + up,
          3.05,
        ]),
      ),
    ),
  ];
  return assemble([
    part(slab(gable, 6, 0.02), matte(walls)),
    part(roundedBox([6, EAVES - 0.4, 4], 0.02), matte(walls), [6, EAVES / 2 - 0.2, -0.5]),
    part(roundedBox([8.4, 0.3, 3.4], 0.03), matte(tiles), [5.2, EAVES + 0.55, 0.6], [0.72, 0, 0]),
    part(roundedBox([0.9, 2, 0.9], 0.03), matte([176, 98, 76]), [6.6, RIDGE - 0.9, -0.6]),
    part(puck(0.2, 0.5, 0.03, 8), matte([214, 140, 96]), [6.6, RIDGE + 0.1, -0.6]),
    ...roof,
    ...casement(0, 5.2),
    ...[-1.9, 1.9].flatMap((x) => casement(x, 3.2)),
  ]);
}

export function wateringCan(): BufferGeometry {
  const spout = tube(
    [
      [-0.35, 0.2, 0],
      [-0.75, 0.6, 0],
      [-1.05, 0.95, 0],
    ],
    0.06,
    4,
  );
  const handle = tube(
    [
      [-0.1, 0.9, 0],
      [0.25, 1.25, 0],
      [0.72, 0.9, 0],
      [0.4, 0.25, 0],
    ],
    0.04,
    10,
  );
  const rose = ellipsoid([0.16, 0.07, 0.16], 8).rotateZ(0.75).translate(-1.07, 0.97, 0);
  const shapes = [puck(0.42, 0.9, 0.08, 14), spout, handle, rose];
  return assemble(shapes.map((shape) => part(shape, satin([86, 150, 190]))));
}

export function sauceBottle(sauce: Rgb): BufferGeometry {
  const body: Corner[] = [
    [0.18, 0],
    [0.25, 0, 0.05],
    [0.25, 0.9, 0.1],
    [0.15, 0.98],
  ];
  const nozzle: Corner[] = [
    [0.19, 0.96],
    [0.19, 1.09, 0.02],
    [0.07, 1.1, 0.03],
    [0.025, 1.36],
    [0, 1.36],
  ];
  return assemble([
    part(lathe(body, 20), { colour: sauce, roughness: 0.3 }),
    part(lathe(nozzle, 16), satin(sauce)),
    part(sleeve(0.254, 0.28, 0.66, 20), matte([250, 242, 222])),
    part(ellipsoid([0.11, 0.11, 0.02], 10), matte(sauce), [-0.04, 0.47, 0.245]),
  ]);
}
