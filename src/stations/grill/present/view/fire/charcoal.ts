import { mix, texture, varying, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { quality } from '../../../../../render/food/qualities.ts';
import { develop, linearColour } from '../../../../../render/shading/colour.ts';
import { skylight, sunlight, toEye } from '../../../../../render/shading/daylight.ts';
import { bakeCrust } from '../../../../../render/sources/coals.ts';
import { incandescence } from '../../../../../render/sources/incandescence.ts';
import { flicker } from '../../../../../render/effects/flicker.ts';

/** The bed's heat at which the gaps between coals are yellow. */
const YELLOW_HEAT = 1.3;
const CHAR = linearColour([34, 30, 30]);
const ASH = linearColour([168, 166, 164]);
/** Shares of the crust's pattern in a slice width. */
const CRUST_SCALE = 1.15;

const TO_SKYLIGHT = vec3(-0.3, 0.83, -0.47);

/** From -1, bone dry, to 1. */
export const damp = quality('damp');
export const crustMap = bakeCrust();

/** A fragment of a lump. */
export interface Charcoal {
  /** A place that turns with the lump, for its cracks. */
  readonly onLump: Node<'vec3'>;
  readonly normal: Node<'vec3'>;
  readonly heat: Node<'float'>;
  /** From 0, black, to 1, grey all over. */
  readonly ash: Node<'float'>;
  /** The share of daylight that reaches it. */
  readonly openness: Node<'float'>;
  /** 0..1, and unlike its neighbours'. */
  readonly whim: Node<'float'>;
}

/** How brightly coals at this heat glow, on the scale of `incandescence`. */
export function glowOf(heat: Node<'float'>): Node<'float'> {
  return heat.div(YELLOW_HEAT).max(0).pow(0.7);
}

/** The linear light that coals at this heat throw on something near them. */
export function firelight(heat: Node<'float'>): Node<'vec3'> {
  return vec3(1, 0.16, 0.02).mul(heat.div(YELLOW_HEAT));
}

/** A lump is hottest where it faces other lumps, and skins over with ash where it faces the sky. */
export function litCharcoal({ onLump, normal, heat, ash, openness, whim }: Charcoal): Node<'vec4'> {
  const flat = vec2(onLump.x.add(onLump.y.mul(0.6)), onLump.z.sub(onLump.y.mul(0.7)));
  const crust = texture(crustMap, varying(flat.mul(CRUST_SCALE).add(whim.mul(vec2(7, 13)))));
  const breath = flicker.mul(whim.add(1.3)).add(whim.mul(40)).sin().mul(0.05).add(0.97);
  const glow = varying(glowOf(heat).mul(breath));
  const skyward = varying(normal.y.smoothstep(-0.15, 0.8).mul(openness));
  const crack = crust.r.pow4();

  const settled = varying(ash.add(whim.mul(0.3)))
    .add(crust.g)
    .add(skyward.mul(0.3));
  const ashen = settled.sub(crack.mul(0.6)).smoothstep(1.05, 1.5).mul(skyward);
  const bare = skyward.oneMinus().mul(crust.g.mul(-0.7).add(1.3)).add(0.03);
  const inside = bare.add(crack.pow2().mul(0.6)).mul(ashen.mul(-0.8).add(1)).min(1);
  const daylight = varying(skylight(normal).add(sunlight(normal)).mul(openness).mul(0.7));
  // Until it catches, dry charcoal is grey with dust, and damp charcoal is black and shines.
  const unlit = glow.smoothstep(0, 0.5).oneMinus().mul(damp);
  const dusty = ashen.max(unlit.negate().mul(crust.g).mul(0.75));
  const mirrored = varying(normal.dot(TO_SKYLIGHT.add(toEye).normalize()));
  const wet = mirrored.add(crust.g.mul(0.1)).smoothstep(0.97, 1.05).mul(unlit.max(0));
  const surface = mix(CHAR, ASH, dusty).mul(daylight.add(varying(firelight(heat).mul(0.1))));
  return develop(surface.add(vec3(0.4, 0.48, 0.56).mul(wet)).add(incandescence(inside.mul(glow))));
}
