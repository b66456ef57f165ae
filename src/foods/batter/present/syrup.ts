// The judge's pancakes have syrup: a pool on the top one, which runs over its edge and down the stack.
import { mix, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { itemValue, itemVector, upward } from '../../../render/food/cooked.ts';
import type { FoodSurface } from '../../../render/food/food-light.ts';
import { boundsOf } from '../../../render/food/poured.ts';

type Surface = Omit<FoodSurface, 'normal'>;

/** It is clear, so the browning still shows through it. */
const AMBER = vec3(0.88, 0.68, 0.3);
/** In the pancake's radii. */
const POOL = { radius: 0.58, lobes: 0.05, lip: 0.07 } as const;
/** Each run's bearing from straight toward the cook and its half breadth, in radians, and its reach in radii. */
const RUNS = [
  [0.42, 0.2, 0.62],
  [-0.35, 0.26, 0.24],
  [-1, 0.24, 0.5],
  [1.5, 0.4, 0.18],
] as const;

const isPouredOn = itemValue(({ served, under }) => served !== null && !under);
const bounds = itemVector((shown) => {
  const { x, y, radius } = boundsOf(shown);
  return [x, y, radius];
});

/** `offset` is from the middle of the grid. */
export function withSyrup(offset: Node<'vec2'>, dry: Surface): Surface {
  const out = offset.sub(bounds.xy).div(bounds.z);
  const wavering = out.length().mul(9).add(out.x.mul(4)).sin().mul(0.04);
  const bearing = out.x.mul(upward).atan(out.y.negate()).add(wavering);
  const reach = RUNS.reduce<Node<'float'>>(
    (total, [toward, breadth, length]) =>
      total.add(bearing.sub(toward).div(breadth).pow2().mul(-2).exp().mul(length)),
    bearing.mul(3).sin().mul(POOL.lobes).add(POOL.radius),
  );
  const inside = reach.sub(out.length()).div(reach.sub(POOL.radius).max(0).mul(3).add(1));
  const wet = inside.smoothstep(0, 0.015).mul(isPouredOn);
  const lip = inside.smoothstep(0, POOL.lip).oneMinus();
  return {
    colour: dry.colour.mul(mix(vec3(1), AMBER.mul(lip.mul(-0.14).add(1)), wet)),
    slope: mix(dry.slope, out.mul(lip.mul(0.9).add(0.25)).add(dry.slope.mul(vec2(0.4))), wet),
    gloss: mix(dry.gloss, 1.6, wet),
    openness: dry.openness,
  };
}
