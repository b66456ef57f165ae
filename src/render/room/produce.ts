import type { BufferGeometry } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { type Random, randomStream } from '../../engine/math/random.ts';
import { BEECH, CHINA, IVORY, matte, satin } from '../modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe, puck, tube } from '../modelling/shapes.ts';
import { beaker } from './crockery.ts';

const STEMS = 11;
const LEAF_PAIRS = 4;

/** Pointed, cupped and drooping, along x from its stalk. */
export function leaf(length: number): BufferGeometry {
  const geometry = ellipsoid([0.3, 0.5, 0.03], 6).rotateZ(-Math.PI / 2);
  const positions = geometry.rotateX(Math.PI / 2).getAttribute('position');
  for (let index = 0; index < positions.count; index++) {
    const along = positions.getX(index) + 0.5;
    const across = positions.getZ(index) * (1.3 - along * 0.7);
    const sag = along * along * 0.3 + across * across * 0.7;
    positions.setXYZ(index, along, positions.getY(index) - sag, across);
  }
  geometry.computeVertexNormals();
  return geometry.scale(length, length, length);
}

function sprig(height: number, lean: number, random: Random): BufferGeometry {
  const pointAt = (share: number): Triple => [lean * share * share, height * share, 0];
  const leaves = Array.from({ length: LEAF_PAIRS * 2 }, (_, index) => {
    const pair = Math.floor(index / 2);
    const share = 0.4 + (0.6 * pair) / (LEAF_PAIRS - 1);
    const green: Rgb = [50 + share * random.between(30, 62), 104 + share * 56, 52];
    const bearing = index * Math.PI + pair * 1.5 + random.between(-0.4, 0.4);
    const turn: Triple = [random.between(-0.5, 0.5), bearing, random.between(0, 0.6)];
    return part(leaf(0.5 - share * 0.2), satin(green), pointAt(share), turn);
  });
  const stalk = tube([pointAt(0), pointAt(0.5), pointAt(1)], 0.012, 4);
  return assemble([part(stalk, satin([104, 146, 66])), ...leaves]);
}

export function basil(): BufferGeometry {
  const random = randomStream(1, 'basil');
  const pot: Corner[] = [
    [0.3, 0],
    [0.41, 0.58],
    [0.46, 0.58, 0.015],
    [0.475, 0.76, 0.025],
    [0.41, 0.76, 0.02],
    [0.4, 0.6],
  ];
  const sprigs = Array.from({ length: STEMS }, (_, index) => {
    const outward = index / STEMS;
    const stem = sprig(1.25 - outward * 0.75, 0.08 + outward * 0.5, random);
    return placed(placed(stem, [outward * 0.2, 0, 0]), [0, 0.62, 0], [0, index * 2.4, 0]);
  });
  return assemble([
    part(lathe(pot), matte([204, 116, 78])),
    part(puck(0.4, 0.08, 0.02), matte([58, 42, 32]), [0, 0.58, 0]),
    ...sprigs,
  ]);
}

export function orangeBowl(): BufferGeometry {
  const bowl: Corner[] = [
    [0.36, 0],
    [0.36, 0.07],
    [0.76, 0.14, 0.3],
    [0.88, 0.56, 0.02],
    [0.83, 0.56, 0.02],
    [0.7, 0.19, 0.3],
    [0, 0.14],
  ];
  const seats: Triple[] = [
    [-0.37, 0.52, 0.18],
    [0.3, 0.52, 0.28],
    [0.06, 0.52, -0.36],
    [-0.02, 0.96, 0.02],
  ];
  const oranges = seats.flatMap(([x, y, z], index) => [
    part(ellipsoid([0.32, 0.3, 0.32], 20), satin([246, 138 + index * 6, 30]), [x, y, z]),
    part(ellipsoid([0.03, 0.02, 0.03], 6), matte([92, 104, 40]), [x, y + 0.28, z + 0.1]),
  ]);
  return assemble([part(lathe(bowl, 36), CHINA), ...oranges]);
}

export function spoonCrock(): BufferGeometry {
  const spoon = (length: number, lean: number, bearing: number): BufferGeometry => {
    const whole = assemble([
      part(puck(0.035, length, 0.01, 8), BEECH),
      part(ellipsoid([0.16, 0.25, 0.04], 14), BEECH, [0, length + 0.18, 0]),
    ]);
    return placed(whole, [0, 0.12, 0], [0, bearing, lean]);
  };
  return assemble([
    part(beaker(0.42, 1.1), IVORY),
    spoon(1.65, 0.24, 0.3),
    spoon(1.85, -0.04, -0.4),
    spoon(1.5, -0.28, 0.2),
  ]);
}
