// The board, the cloth beside it, and crumbs.
import type { BufferGeometry } from 'three/webgpu';

import { randomStream } from '../../../../engine/math/random.ts';
import { matte, RUBBER } from '../../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../../render/modelling/parts.ts';
import { ellipsoid, puck, tray } from '../../../../render/modelling/shapes.ts';
import { BOARD } from './layout.ts';

/** These tint the timber's grain, which is oak's. Past 255 they bleach it. */
const WOODS = { maple: [268, 288, 330], cherry: [204, 166, 150], walnut: [128, 100, 96] } as const;
const FOOT = 0.03;
/** From front to back: each stave's wood, and its share of the board. */
const STAVES = [
  ['cherry', 0.07],
  ['walnut', 0.025],
  ['maple', 0.81],
  ['walnut', 0.025],
  ['cherry', 0.07],
] as const;

/** About its middle. Staves are glued edge to edge, between two end cleats, on four feet. */
export function boardGeometry(): BufferGeometry {
  const { width, depth, height } = BOARD;
  const wood = (name: keyof typeof WOODS): ReturnType<typeof matte> => ({
    ...matte([...WOODS[name]]),
    roughness: 0.72,
  });
  const [thickness, y, cleat] = [height - FOOT, (height + FOOT) / 2, 0.17];
  let z = depth / 2;
  const staves = STAVES.map(([name, share]) => {
    z -= share * depth;
    return part(
      tray([width - 2 * cleat + 0.01, thickness, share * depth + 0.006], 0.012, 0.007),
      wood(name),
      [0, y, z + (share * depth) / 2],
    );
  });
  const ends = [-1, 1].flatMap((side) => {
    const x = (side * (width - cleat)) / 2;
    const pegs = [-0.7, 0, 0.7].map((at) =>
      part(puck(0.028, 0.003, 0.001, 10), wood('walnut'), [x, height, at]),
    );
    const feet = [-0.85, 0.85].map((at) => part(puck(0.07, FOOT, 0.005, 10), RUBBER, [x, 0, at]));
    return [
      part(tray([cleat, thickness, depth + 0.02], 0.05, 0.025), wood('cherry'), [x, y, 0]),
      ...pegs,
      ...feet,
    ];
  });
  return assemble([...staves, ...ends]);
}

/** Folded twice, with a red stripe. */
export function clothGeometry(): BufferGeometry {
  const linen = matte([238, 230, 212]);
  const folds = [0, 1].map((fold) =>
    part(
      tray([0.95, 0.05, 0.5], 0.05, 0.024),
      linen,
      [0.02 * fold, 0.025 + 0.045 * fold, 0],
      [0, 0.05 * fold, 0],
    ),
  );
  const stripes = [0.3, 0.37].map((x) =>
    part(
      tray([0.03, 0.052, 0.504], 0.014, 0.008),
      matte([190, 62, 52]),
      [x, 0.07, -0.014],
      [0, 0.05, 0],
    ),
  );
  return assemble([...folds, ...stripes]);
}

/** Strewn along z, one unit long, and more to the right than the left. */
export function crumbsGeometry(): BufferGeometry {
  const random = randomStream(1, 'sawn crumbs');
  const crumbs = Array.from({ length: 70 }, () => {
    const [size, tone, stray] = [
      random.between(0.005, 0.017),
      random.between(0, 1),
      random.between(0, 1),
    ];
    const finish = matte([250 - 56 * tone, 232 - 110 * tone, 196 - 140 * tone]);
    const at = [0.42 * stray * stray - 0.02, 0.6 * size, random.between(-0.62, 0.62)] as const;
    return part(ellipsoid([1.3 * size, 0.8 * size, size], 5), finish, at, [9 * tone, 9 * stray, 0]);
  });
  return assemble(crumbs);
}
