// What a liquid, or a helping of flour, waits in. Lengths are in its food's grid widths.
import { float, mix, normalGeometry, positionGeometry, vec2, vec3 } from 'three/tsl';
import {
  type BufferGeometry,
  Group,
  type Material,
  Mesh,
  type Node,
  type NodeMaterial,
} from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { band } from '../crockery/pottery.ts';
import { CHINA, glazed } from '../modelling/finishes.ts';
import { assemble, part } from '../modelling/parts.ts';
import { type Corner, lathe, tube } from '../modelling/shapes.ts';
import { foodMaterial } from './food-light.ts';
import { stillShade } from './shade.ts';

export const CUP = { radius: 0.27, height: 0.24, level: 0.18 } as const;

const WALL: readonly [Corner, Corner] = [
  [0.235, 0.08],
  [CUP.radius, CUP.height - 0.01],
];
const PROFILE: readonly Corner[] = [
  [0.13, 0],
  [0.135, 0.02],
  [0.21, 0.03, 0.05],
  ...WALL,
  [CUP.radius + 0.004, CUP.height, 0.008],
  [CUP.radius - 0.018, CUP.height, 0.008],
  [0.21, 0.06, 0.06],
  [0, 0.04],
];
const LEVEL_RADIUS = 0.245;

function cupGeometry([...stripe]: Readonly<Rgb>): BufferGeometry {
  const handle = tube(
    [
      [0.25, 0.19, 0],
      [0.34, 0.2, 0],
      [0.36, 0.13, 0],
      [0.29, 0.08, 0],
      [0.23, 0.085, 0],
    ],
    0.02,
  );
  const bands = (
    [
      [0.25, 0.5],
      [0.62, 0.72],
    ] as const
  ).map((shares) => band(...WALL, shares, glazed(stripe)));
  return assemble([part(lathe(PROFILE, 40), CHINA), part(handle, CHINA), ...bands]);
}

/** Smooth and wet. With some `body`, it keeps the ribbon that it fell in. */
export function liquidMaterial(colour: Node<'vec3'>, body: Node<'float'> = float(0)): NodeMaterial {
  const at = positionGeometry.xz;
  const outward = at.length().div(LEVEL_RADIUS);
  const ribbon = outward
    .mul(17)
    .add(at.y.atan(at.x))
    .sin()
    .mul(body)
    .mul(outward.smoothstep(0, 0.2));
  const meniscus = outward.smoothstep(0.75, 1);
  return foodMaterial({
    colour: colour.mul(
      mix(vec3(1), vec3(0.94, 0.88, 0.76), meniscus.mul(0.6).add(ribbon.mul(0.4))),
    ),
    normal: normalGeometry,
    slope: at
      .mul(vec2(1, -1))
      .div(LEVEL_RADIUS)
      .mul(ribbon.mul(0.5).sub(meniscus.mul(0.5))),
    gloss: float(1),
    openness: float(1),
  });
}

/** Gives a builder of cups with a stripe, each filled with a material, to a `heap` above its level. */
export function cups(
  prop: Material,
  stripe: Readonly<Rgb>,
  filling: Material,
  heap = 0,
): () => Group {
  const shape = cupGeometry(stripe);
  const level = lathe(
    [
      [LEVEL_RADIUS, 0],
      [0.16, 0.35 * heap, 0.06],
      [0.04, heap, 0.06],
      [0, heap],
    ],
    32,
  ).translate(0, CUP.level, 0);
  return () =>
    new Group().add(new Mesh(shape, prop), new Mesh(level, filling), stillShade(0.62, 0.62, 0, 0));
}
