import { mix } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { countOf } from '../../sim/items/item.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import { Faces, itemValue } from './cooked.ts';
import { display } from './ramps.ts';

const BURNT_BUTTER = display([16, 12, 10]);
const ASH = display([196, 192, 186]);
/** The ash at which a face is grey. */
const FULL_ASH = 1.5;
/** Salt that goes on early has dissolved by this browning. */
const DISSOLVED_BY = 0.15;

const isSalty = itemValue(
  ({ item }) =>
    countOf(item, 'saltedLate') > 0 ||
    (countOf(item, 'saltedEarly') > 0 &&
      item.doneness.every(({ browning }) => browning < DISSOLVED_BY)),
);

/** Bitterness, and then ash. */
export function stainsIn(atlas: FieldAtlas): Faces {
  return new Faces(atlas, ({ stains }, side) => stains[side]);
}

/** A display colour under a stain, which settles first where `speck`, 0..1, is highest, and salt where it is lowest. */
export function stained(
  colour: Node<'vec3'>,
  { x: bitterness, y: ash }: Node<'vec4'>,
  speck: Node<'float'>,
): Node<'vec3'> {
  const soot = speck.add(bitterness.min(1).mul(0.4)).smoothstep(0.92, 1);
  const dust = speck.add(ash.div(FULL_ASH).saturate().sqrt().mul(0.5)).smoothstep(1, 1.1);
  const smudge = bitterness.saturate().mul(speck).mul(0.9);
  const sooty = mix(colour, BURNT_BUTTER, soot.mul(bitterness.smoothstep(0, 0.05)).max(smudge));
  const salt = speck.smoothstep(0.17, 0.22).oneMinus().mul(isSalty);
  return mix(mix(sooty, ASH, dust.mul(0.85)), 1, salt);
}
