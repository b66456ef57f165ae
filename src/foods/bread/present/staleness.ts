// How a slice's age shows. Toasting takes it away, so that colour can be trusted.
import { mix, positionGeometry, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { smooth } from '../../../render/easing.ts';
import { itemValue } from '../../../render/food/cooked.ts';
import { quality } from '../../../render/food/qualities.ts';

/** How far a stale slice rises for the square of the distance from its middle, in slice widths. */
const CURL = 0.24;
const GONE_BY_BROWNING = 0.25;
/** Factors of a linear colour. */
const TINT = { fresh: vec3(1.02, 0.95, 0.8), crack: vec3(0.45, 0.33, 0.2) } as const;

const age = quality('age');
/** It lies flat in a slot and on the plate, and curls the other way once it is turned over. */
const relaxed = itemValue(({ item, upright, plated, halfTurns }) => {
  const browned = smooth(
    item.doneness[0].browning + item.doneness[1].browning,
    0,
    GONE_BY_BROWNING,
  );
  return 1 - Math.cos(Math.PI * halfTurns) * (1 - Math.max(browned, plated, Number(upright ?? 0)));
});
const curl = age.max(0).mul(relaxed.oneMinus()).mul(CURL);
const { xy } = positionGeometry;

/** Where a vertex is, and the slope that this gives the face. */
export const curled: Node<'vec3'> = positionGeometry.add(vec3(0, 0, xy.dot(xy).mul(curl)));
export const curlSlope: Node<'vec2'> = xy.mul(curl.abs()).mul(-2);

/** A linear colour: golden if it is fresh, and bleached and cracked if it is stale. */
export function aged(
  colour: Node<'vec3'>,
  browning: Node<'float'>,
  onCrumb: Node<'vec2'>,
  exposure: Node<'float'>,
): Node<'vec3'> {
  const amount = age.mul(browning.smoothstep(0, GONE_BY_BROWNING).oneMinus());
  const along = onCrumb.y.add(onCrumb.x.mul(0.5)).mul(9);
  const wander = along.sin().mul(0.2).add(along.mul(3.7).sin().mul(0.06)).add(exposure.mul(0.15));
  const across = onCrumb.x.mul(4.6).add(wander);
  const gape = along.add(across.floor().mul(2.4)).sin().add(0.3).mul(amount.max(0)).mul(0.04);
  const crack = gape.sub(across.fract().sub(0.5).abs()).smoothstep(0, 0.02);
  const bleached = mix(colour, vec3(colour.r.mul(0.85).add(0.05)), amount.max(0).mul(0.3));
  return bleached
    .mul(mix(vec3(1), TINT.fresh, amount.negate().max(0)))
    .mul(mix(vec3(1), TINT.crack, crack));
}
