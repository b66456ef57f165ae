import { mix, renderGroup, uniform } from 'three/tsl';
import { type Node, Vector4 } from 'three/webgpu';

import {
  type Environment,
  GUST_SEEN_SECONDS,
  gustAt,
  weatherOf,
} from '../../sim/sources/environment.ts';

/** A gust starts to look dangerous this far short of being so. */
const WARNING_MARGIN = 0.08;

/** The gust at the picture's left edge, half way in, at its middle and at its right edge. */
const ahead = uniform(new Vector4()).setGroup(renderGroup);
const harmfulFrom = uniform(1).setGroup(renderGroup);

export function followGusts(env: Environment, blowsOutFrom = 0): void {
  const after = (share: number): number =>
    gustAt(env, Math.max(env.seconds + share * GUST_SEEN_SECONDS, 0));
  ahead.value.set(after(1), after(0.5), after(0), after(-1));
  harmfulFrom.value = blowsOutFrom || weatherOf(env).strongGust;
}

/** The gust across the picture, from -1 to 1. What is at the left edge reaches the fire in 2 s. */
export function gustAcross(x: Node<'float'>): Node<'float'> {
  const coming = mix(ahead.x, ahead.y, x.add(1).mul(2).clamp());
  return mix(mix(coming, ahead.z, x.mul(2).add(1).clamp()), ahead.w, x.clamp());
}

/** 1 for a gust that will do harm here, and 0 for one well short of that. */
export function menace(gust: Node<'float'>): Node<'float'> {
  return gust.sub(harmfulFrom).smoothstep(-WARNING_MARGIN, 0);
}
