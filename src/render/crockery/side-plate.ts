import type { BufferGeometry } from 'three/webgpu';

import { CHINA, COBALT } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, ellipsoid, lathe } from '../modelling/shapes.ts';
import type { Crockery } from './crockery.ts';

const FLOOR_Y = 0.07;
const RIM_DOTS = 28;

function shape(): BufferGeometry {
  const profile: Corner[] = [
    [0.55, 0],
    [0.57, 0.03],
    [0.78, 0.04, 0.08],
    [1.01, 0.15, 0.02],
    [0.99, 0.18, 0.02],
    [0.81, 0.135, 0.03],
    [0.76, FLOOR_Y, 0.05],
    [0, FLOOR_Y],
  ];
  const rimHeight = (radius: number): number => 0.137 + (radius - 0.81) * 0.25;
  const line = (outer: number, inner: number): BufferGeometry => {
    const ring = [outer, inner].map((radius): Corner => [radius, rimHeight(radius) + 0.002]);
    return part(lathe(ring, 56), COBALT);
  };
  const dots = Array.from({ length: RIM_DOTS }, (_, index) => {
    const dot = ellipsoid([0.016, 0.005, 0.034], 8).rotateZ(0.245);
    dot.translate(0.89, rimHeight(0.89), 0);
    return part(dot, COBALT, [0, 0, 0], [0, (2 * Math.PI * index) / RIM_DOTS, 0]);
  });
  return assemble([part(lathe(profile, 56), CHINA), line(0.968, 0.94), line(0.848, 0.84), ...dots]);
}

/** For a food that asks for nothing else. */
export const SIDE_PLATE: Crockery = { shape, floorY: FLOOR_Y, well: 0.8, rimY: 0.15 };
