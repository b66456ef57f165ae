import { texture, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import type { InsideKind } from '../../content/looks-hob.ts';
import { BLACKEST_BROWNING, browningColour, insideColour } from '../../foods/bread/looks.ts';
import { rampColour } from '../../engine/math/ramp.ts';
import { type Rgb } from '../../engine/math/ramp.ts';
import type { Ramp } from '../../content/looks-roasts.ts';
import { lerp } from '../../engine/math/scalar.ts';
import { bakeTable, blendInto } from '../baking/bake-texture.ts';
import { INSIDE_SPAN } from './cooked.ts';

// Foods are painted in display colours, 0..1, and decoded only to be lit.

export type ColourRamp = (value: Node<'float'>) => Node<'vec3'>;

const RAMP_TEXELS = 128;

export function display([red, green, blue]: Readonly<Rgb>): Node<'vec3'> {
  return vec3(red / 255, green / 255, blue / 255);
}

function bakeRamp(from: number, to: number, colourAt: (value: number) => Rgb): ColourRamp {
  const table = bakeTable(RAMP_TEXELS, 1, (texel, x) => {
    const colour = colourAt(lerp(from, to, (x + 0.5) / RAMP_TEXELS));
    blendInto(texel, colour, colour, 0);
  });
  return (value) => texture(table, vec2(value.sub(from).div(to - from), 0.5)).rgb;
}

/** The ticket's colours, by browning. */
export function browningRamp(kind: string): ColourRamp {
  return bakeRamp(0, BLACKEST_BROWNING, (browning) => browningColour(kind, browning));
}

/** Colours by browning for a part of a food that the ticket does not show. */
export function partRamp(ramp: Ramp): ColourRamp {
  return bakeRamp(0, BLACKEST_BROWNING, (browning) => rampColour(ramp, browning));
}

/** The card's colours, by peak kelvin. */
export function insideRamp(kind: InsideKind): ColourRamp {
  return bakeRamp(INSIDE_SPAN.coolest, INSIDE_SPAN.hottest, (kelvin) => insideColour(kind, kelvin));
}
