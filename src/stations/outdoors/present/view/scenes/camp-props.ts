import type { BufferGeometry } from 'three/webgpu';

import {
  BEECH,
  BRASS,
  COBALT,
  glazed,
  matte,
  STEEL,
} from '../../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../../render/modelling/parts.ts';
import { type Corner, lathe, puck, slab, tube } from '../../../../../render/modelling/shapes.ts';
import { beaker } from '../../../../../render/room/crockery.ts';

const TENT = { halfWidth: 1.6, height: 2.2, length: 3.4 } as const;

/** The section of a ridge tent, whose sides sag between the ridge and the pegs. */
function gable(halfWidth: number, height: number): Corner[] {
  return [
    [-halfWidth, 0],
    [halfWidth, 0],
    [0.44 * halfWidth, 0.48 * height, 0.4],
    [0, height, 0.03],
    [-0.44 * halfWidth, 0.48 * height, 0.4],
  ];
}

/** A ridge tent, with its door open toward +z. */
export function tent(): BufferGeometry {
  const { halfWidth, height, length } = TENT;
  const front = length / 2;
  const guys = [-1, 1].flatMap((end) => {
    const line = tube(
      [
        [0, height + 0.1, end * front],
        [0, 0, end * (front + 1.7)],
      ],
      0.014,
      1,
    );
    const pole = puck(0.04, height + 0.25, 0.01, 6);
    return [part(line, matte([246, 240, 224])), part(pole, BEECH, [0, 0, end * (front + 0.1)])];
  });
  const panel = (share: number, tall: number, z: number): BufferGeometry =>
    slab(gable(share * halfWidth, tall * height), 0.04, 0.003).translate(0, 0, front + z);
  return assemble([
    part(slab(gable(halfWidth, height), length, 0.02), matte([240, 118, 44])),
    part(panel(0.9, 0.92, 0), matte([252, 190, 84])),
    part(panel(0.62, 0.84, 0.02), matte([255, 226, 160])),
    part(panel(0.46, 0.8, 0.04), matte([84, 46, 34])),
    ...guys,
  ]);
}

/** A storm lantern. */
export function lantern(): BufferGeometry {
  const paint = glazed([186, 44, 38]);
  const globe: Corner[] = [
    [0.17, 0.3],
    [0.36, 0.55, 0.25],
    [0.16, 0.98],
  ];
  const cowl: Corner[] = [
    [0.24, 0.95],
    [0.15, 1.05, 0.03],
    [0.14, 1.2],
    [0.22, 1.21, 0.02],
    [0, 1.32],
  ];
  const stays = [-1, 1].map((side) => {
    const path = [
      [side * 0.3, 0.18, 0],
      [side * 0.42, 0.4, 0],
      [side * 0.39, 0.98, 0],
      [side * 0.12, 1.14, 0],
    ] as const;
    return part(tube(path, 0.04, 10), paint);
  });
  const bail = tube(
    [
      [-0.38, 1, 0],
      [-0.26, 1.3, -0.3],
      [0.26, 1.3, -0.3],
      [0.38, 1, 0],
    ],
    0.014,
    10,
  );
  return assemble([
    part(puck(0.38, 0.24, 0.12, 24), paint),
    part(puck(0.17, 0.34, 0.03), BRASS),
    part(lathe(globe, 20), glazed([236, 232, 206])),
    part(lathe(cowl, 20), paint),
    part(bail, STEEL),
    ...stays,
  ]);
}

export function enamelMug(): BufferGeometry {
  const enamel = glazed([244, 240, 228]);
  const handle = tube(
    [
      [0.34, 0.52, 0],
      [0.56, 0.5, 0],
      [0.55, 0.25, 0],
      [0.34, 0.18, 0],
    ],
    0.035,
    10,
  );
  const lip: Corner[] = [
    [0.37, 0.6],
    [0.38, 0.65, 0.02],
    [0.31, 0.65, 0.02],
    [0.31, 0.6],
  ];
  return assemble([
    part(beaker(0.36, 0.62), enamel),
    part(lathe(lip), COBALT),
    part(handle, COBALT),
    part(puck(0.33, 0.02, 0.005), glazed([74, 40, 20]), [0, 0.46, 0]),
  ]);
}
