import { type BufferGeometry, Vector3 } from 'three/webgpu';

import { type Random, randomStream } from '../../engine/math/random.ts';
import { CHINA, COBALT, glazed, satin } from '../modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe } from '../modelling/shapes.ts';
import { basilGeometry } from './garnish.ts';

const BERRY_RADIUS = 0.075;
const DRUPELETS = 44;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A raspberry about its middle, point up. */
function raspberry(random: Random): BufferGeometry {
  const drupelets = Array.from({ length: DRUPELETS }, (_, index) => {
    const fromPoint = Math.acos(1 - (1.8 * (index + 0.5)) / DRUPELETS);
    const at = new Vector3().setFromSphericalCoords(
      0.8 * BERRY_RADIUS,
      fromPoint,
      index * GOLDEN_ANGLE,
    );
    const ripe = random.between(0.85, 1.1);
    const size = 0.3 * BERRY_RADIUS;
    const skin = glazed([214 * ripe, 34 * ripe, 62 * ripe]);
    return part(ellipsoid([size, size, size], 7), skin, [at.x, 1.22 * at.y, at.z]);
  });
  const core = ellipsoid([0.8 * BERRY_RADIUS, 0.95 * BERRY_RADIUS, 0.8 * BERRY_RADIUS], 8);
  return assemble([part(core, satin([96, 8, 28])), ...drupelets]);
}

function scattered(places: readonly Triple[]): BufferGeometry[] {
  const random = randomStream(places.length, 'raspberries');
  return places.map((at) =>
    placed(raspberry(random), at, [random.between(0.1, 1.3), random.between(0, 2 * Math.PI), 0]),
  );
}

/** Three raspberries and a sprig, on y = 0. */
export function garnishGeometry(): BufferGeometry {
  const y = 0.9 * BERRY_RADIUS;
  const sprig = placed(basilGeometry().scale(0.19, 0.19, 0.19), [0, 0.06, -0.02], [0, 0.5, 0]);
  return assemble([
    ...scattered([
      [-0.09, y, 0.07],
      [0.07, y, 0.08],
      [-0.02, y, -0.06],
    ]),
    sprig,
  ]);
}

/** The little bowl that they come from. */
export function berryBowlGeometry(): BufferGeometry {
  const profile: Corner[] = [
    [0.17, 0],
    [0.17, 0.03],
    [0.33, 0.08, 0.14],
    [0.37, 0.28],
    [0.34, 0.28],
    [0.3, 0.1, 0.12],
    [0, 0.08],
  ];
  const lip: Corner[] = [
    [0.372, 0.26],
    [0.375, 0.29, 0.012],
    [0.337, 0.29, 0.012],
    [0.337, 0.26],
  ];
  const heap = Array.from({ length: 10 }, (_, index): Triple => {
    const reach = 0.25 * Math.sqrt((index + 0.3) / 10);
    return [
      reach * Math.cos(index * GOLDEN_ANGLE),
      0.27 - 0.3 * reach,
      reach * Math.sin(index * GOLDEN_ANGLE),
    ];
  });
  return assemble([
    part(lathe(profile, 32), CHINA),
    part(lathe(lip, 32), COBALT),
    ...scattered(heap),
  ]);
}
