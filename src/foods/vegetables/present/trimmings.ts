// What a heap is served with. It is art alone: nothing here is cooked or judged.
import type { BufferGeometry } from 'three/webgpu';

import { type Random, randomStream } from '../../../engine/math/random.ts';
import { type Finish, glazed, matte, satin, STEEL } from '../../../render/modelling/finishes.ts';
import { assemble, part, placed, type Triple } from '../../../render/modelling/parts.ts';
import { type Corner, ellipsoid, lathe, tube } from '../../../render/modelling/shapes.ts';

// Lengths are in grid widths.

const NEST = { strands: 40, radius: 0.41, height: 0.06, thickness: 0.0105 } as const;
const GOLDEN_ANGLE = 2.4;

export interface Trimming {
  /** It stands on the origin. */
  readonly model: () => BufferGeometry;
  readonly at: Triple;
  /** The breadth of its shade. */
  readonly shade: number;
}

/** Small things strewn on y = 0 between two radii. */
function strewn(
  count: number,
  [inner, outer]: readonly [number, number],
  random: Random,
  make: () => BufferGeometry,
): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) => {
    const [bearing, reach] = [index * GOLDEN_ANGLE, random.between(inner, outer)];
    const at: Triple = [reach * Math.cos(bearing), 0.006, reach * Math.sin(bearing)];
    return placed(make(), at, [0, random.between(0, Math.PI), 0]);
  });
}

/** One that wanders part of the way round the nest. The lower ones are in the others' shade. */
function noodle(index: number, random: Random): BufferGeometry {
  const layer = index / NEST.strands;
  const [start, phase] = [index * GOLDEN_ANGLE, random.between(0, 2 * Math.PI)];
  const reach = NEST.radius * random.between(0.4, 0.95 - 0.22 * layer);
  const path = Array.from({ length: 10 }, (_, step): Triple => {
    const bearing = start + step * 0.34;
    const radius = reach + 0.055 * Math.sin(phase + step * 1.3);
    const tucked = Math.sin((Math.PI * step) / 9);
    const y = NEST.thickness + NEST.height * layer * tucked * (0.8 + 0.2 * Math.sin(step * 2));
    return [radius * Math.cos(bearing), y, radius * Math.sin(bearing)];
  });
  const sauced = random.between(0, 1);
  const finish: Finish = {
    ...glazed([238 - 30 * sauced, 180 - 50 * sauced, 78 - 40 * sauced]),
    shelter: 0.3 * (1 - layer),
  };
  return part(tube(path, NEST.thickness, 30), finish);
}

/** A nest of noodles in soy, with sesame round it. */
function noodleNest(): BufferGeometry {
  const random = randomStream(1, 'noodles');
  const sauce = part(ellipsoid([0.36, 0.012, 0.36], 20), matte([84, 38, 10]));
  const noodles = Array.from({ length: NEST.strands }, (_, index) => noodle(index, random));
  const seed = (): BufferGeometry =>
    part(ellipsoid([0.011, 0.004, 0.006], 6), satin([206, 160, 92]));
  return assemble([sauce, ...noodles, ...strewn(26, [0.36, 0.43], random, seed)]);
}

function ketchupPot(): BufferGeometry {
  const pot: Corner[] = [
    [0.1, 0],
    [0.135, 0.125],
    [0.152, 0.128, 0.004],
    [0.15, 0.137, 0.004],
    [0.128, 0.135, 0.004],
    [0.118, 0.1],
  ];
  // It keeps the coil that it was squeezed out in.
  const ketchup: Corner[] = [
    [0.124, 0.1],
    [0.105, 0.122, 0.02],
    [0.078, 0.116, 0.008],
    [0.062, 0.144, 0.02],
    [0.038, 0.138, 0.008],
    [0.018, 0.168, 0.014],
    [0, 0.17],
  ];
  return assemble([
    part(lathe(pot), STEEL),
    part(lathe(ketchup), { ...glazed([176, 20, 8]), roughness: 0.25 }),
  ]);
}

export const NOODLES: Trimming = { model: noodleNest, at: [0, 0, 0], shade: 0.98 };
export const KETCHUP: Trimming = { model: ketchupPot, at: [0.27, 0, 0.14], shade: 0.42 };
