import { attribute, mix, positionGeometry, varying, vec2, vec3 } from 'three/tsl';
import { type BufferGeometry, type NodeMaterial, PlaneGeometry } from 'three/webgpu';

import { itemValue } from '../../../render/food/cooked.ts';
import { tagged } from '../../../render/modelling/vertices.ts';
import { createOverlayMaterial } from '../../../render/shading/overlay-material.ts';
import type { Half } from '../food.ts';
import type { Roasting } from './roasting.ts';

// Lengths are in the radii of the half that stands in the pool.

const SIDE = 3.6;
const CLEARANCE = 0.02;
const POOL_RADIUS = { oil: 0.72, juice: 1.56 } as const;

export function poolGeometry({ x, y }: Half): BufferGeometry {
  const plane = new PlaneGeometry(SIDE, SIDE).rotateX(-Math.PI / 2).translate(0, CLEARANCE, 0);
  return tagged(plane, 'grid', [x, y, x, y]);
}

/** A half's shadow, and the oil that turns to juice as it slumps. */
export function createPoolMaterial(roasting: Roasting): NodeMaterial {
  // Another food soaks it up, and on china it is kept off the rim.
  const spill = itemValue(({ under, plated }) => (under ? 0 : 1 - 0.3 * plated));
  const point = positionGeometry.xz;
  const slump = varying(roasting.slump);
  const browning = varying(roasting.browning);
  const offset = point.add(attribute<'vec4'>('grid', 'vec4').zw.mul(37));
  const lobes = offset.x.mul(2.9).sin().mul(offset.y.mul(3.4).sin());
  const ripples = offset.x.add(offset.y).mul(5.3).sin();
  const reach = mix(POOL_RADIUS.oil, POOL_RADIUS.juice, slump.mul(spill));
  const depth = reach.add(lobes.mul(0.17)).add(ripples.mul(0.035)).sub(point.length());

  const fresh = mix(vec3(1, 0.76, 0.06), vec3(0.92, 0.24, 0.02), slump.smoothstep(0, 0.2));
  const edge = depth.smoothstep(0.02, 0.14).oneMinus();
  const burnt = browning.add(edge.mul(0.3)).smoothstep(0.75, 1.45);
  const juice = mix(fresh, vec3(0.14, 0.07, 0.04), burnt);
  const wet = depth.smoothstep(0, 0.025).mul(slump.mul(0.2).sub(edge.mul(0.2)).add(0.76));

  const shade = point.sub(vec2(0.2, 0.1)).length().smoothstep(0.75, 1.45).oneMinus().mul(0.55);
  const added = mix(juice.mul(wet), vec3(0.27, 0.1, 0.03), shade);
  return createOverlayMaterial(added, mix(wet, 1, shade));
}
