import { uv, vec2 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { GRID_SIZE } from '../../../engine/fields/layout.ts';
import type { Faces } from '../../../render/food/cooked.ts';
import { isFront } from './bread-material.ts';

/** Slopes are measured this far to each side, which hides the corners of the texels. */
const SLOPE_REACH_TEXELS = 1;

/** The fields of whichever face of a slice is nearer. Slopes are downhill, per texel. */
export interface WorkedFace {
  readonly soaked: Node<'float'>;
  readonly spread: Node<'float'>;
  readonly damage: Node<'float'>;
  readonly browningSlope: Node<'vec2'>;
  readonly spreadSlope: Node<'vec2'>;
  readonly damageSlope: Node<'vec2'>;
}

/** `wander` shifts where they are read, in texels, so that no furrow is ruler straight. */
export function workedFace(faces: Faces, wander: Node<'vec2'>): WorkedFace {
  const point = uv().add(wander.div(GRID_SIZE)).toVar();
  const step = SLOPE_REACH_TEXELS / GRID_SIZE;
  const beside = (x: number, y: number): Node<'vec4'> => faces.on(point.add(vec2(x, y)), isFront);
  const [left, right] = [beside(-step, 0), beside(step, 0)];
  const [below, above] = [beside(0, -step), beside(0, step)];
  const mean = left.add(right).add(below).add(above).div(4);
  const across = left.sub(right).div(2 * SLOPE_REACH_TEXELS);
  const upward = below.sub(above).div(2 * SLOPE_REACH_TEXELS);
  return {
    soaked: mean.y,
    spread: mean.z,
    damage: mean.w,
    browningSlope: vec2(across.x, upward.x),
    spreadSlope: vec2(across.z, upward.z),
    damageSlope: vec2(across.w, upward.w),
  };
}
