import { texture, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import { type Ramp, rampColour, type Rgb } from '../../engine/math/ramp.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { celsius } from '../../heat/core.ts';
import { BLACKEST_BROWNING } from '../../sim/items/food.ts';
import { bakeTable, blendInto } from '../baking/bake-texture.ts';

// Foods are painted in display colours, 0..1, and decoded only to be lit.

export type ColourRamp = (value: Node<'float'>) => Node<'vec3'>;

const RAMP_TEXELS = 128;
/** No food's inside changes its look outside this span. */
const INSIDE_KELVIN = [celsius(35), celsius(105)] as const;

export function display([red, green, blue]: Readonly<Rgb>): Node<'vec3'> {
  return vec3(red / 255, green / 255, blue / 255);
}

function bakeRamp(ramp: Ramp, from: number, to: number): ColourRamp {
  const table = bakeTable(RAMP_TEXELS, 1, (texel, x) => {
    const colour = rampColour(ramp, lerp(from, to, (x + 0.5) / RAMP_TEXELS));
    blendInto(texel, colour, colour, 0);
  });
  return (value) => texture(table, vec2(value.sub(from).div(to - from), 0.5)).rgb;
}

export function browningRamp(ramp: Ramp): ColourRamp {
  return bakeRamp(ramp, 0, BLACKEST_BROWNING);
}

/** By peak kelvin. */
export function insideRamp(ramp: Ramp): ColourRamp {
  return bakeRamp(ramp, ...INSIDE_KELVIN);
}
