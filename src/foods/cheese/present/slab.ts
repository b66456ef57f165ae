// A cheese before it is grated or has run.
import { float, mix, normalGeometry, positionGeometry, texture, vec2, vec3 } from 'three/tsl';
import { Mesh, type Node } from 'three/webgpu';

import { celsius } from '../../../heat/core.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue } from '../../../render/food/cooked.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { quality } from '../../../render/food/qualities.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { onGrid } from '../../../render/food/shreds.ts';
import { tray } from '../../../render/modelling/shapes.ts';
import type { Rgb } from '../../../engine/math/ramp.ts';
import type { Food } from '../../../sim/items/food.ts';
import { meanKelvin } from '../../../sim/items/inside.ts';
import { SLAB } from '../food.ts';

interface Look {
  /** In grid widths. */
  readonly height: number;
  readonly corner: number;
  /** How rough its cut face is, and what is dotted through it. */
  readonly grain: number;
  readonly flecks: Rgb;
  readonly fleckedFrom: number;
}

const LOOKS: Readonly<Record<string, Look>> = {
  cheddar: { height: 0.11, corner: 0.03, grain: 0.2, flecks: [255, 228, 150], fleckedFrom: 0.72 },
  mozzarella: { height: 0.12, corner: 0.16, grain: 0.1, flecks: [255, 253, 244], fleckedFrom: 0.6 },
  halloumi: { height: 0.15, corner: 0.09, grain: 0.35, flecks: [96, 122, 62], fleckedFrom: 0.8 },
  parmesan: { height: 0.12, corner: 0.025, grain: 0.7, flecks: [255, 250, 228], fleckedFrom: 0.66 },
};

/** Cold fat is white. */
const BLOOM = display([255, 248, 226]);
const SWEATING_KELVIN = { from: celsius(16), span: 14 };

/** Fat comes to the face of a cheese that has been left out, or has warmed since, 0..1. */
export const sweat: Node<'float'> = itemValue(
  ({ item }) => (meanKelvin(item.inside) - SWEATING_KELVIN.from) / SWEATING_KELVIN.span,
)
  .max(quality('warmth').add(1).mul(0.35))
  .saturate();

export function slabOf(food: Food, atlas: FieldAtlas): { mesh: Mesh; height: number } {
  const { height, corner, grain, flecks, fleckedFrom } = LOOKS[food.id] ?? LOOKS['cheddar']!;
  const through = float(0.5).sub(positionGeometry.y.div(height)).saturate();
  const inland = onGrid.sub(0.5).mul(0.94).add(0.5);
  const isFace = normalGeometry.y.abs().smoothstep(0.2, 0.9);
  const skin = texture(mottleMap(), onGrid.add(positionGeometry.y).mul(0.9));
  const patchy = mix(float(0.25), skin.r.smoothstep(0.2, 0.75).mul(0.9).add(0.55), isFace);
  const browning = new Faces(atlas).at(inland, through).r.mul(patchy);
  const plain = mix(
    browningRamp(food.ramp)(browning.add(sweat.mul(0.12))),
    BLOOM,
    sweat.oneMinus().mul(browning.smoothstep(0, 0.2).oneMinus()).mul(0.22),
  );
  const flecked = skin.a
    .smoothstep(fleckedFrom, fleckedFrom + 0.05)
    .mul(browning.oneMinus().saturate());
  const beads = skin.a.smoothstep(0.5, 0.7).mul(sweat);
  const material = foodMaterial({
    colour: mix(plain, display(flecks), flecked.mul(0.7)).mul(vec3(skin.r.mul(0.06).add(0.96))),
    normal: normalGeometry,
    slope: skin.gb.sub(vec2(0.5)).mul(beads.add(grain).add(browning)),
    gloss: sweat.mul(0.85).add(0.15),
    openness: float(1),
  });
  const shape = tray([2 * SLAB.x, height, 2 * SLAB.y], corner, 0.4 * height);
  return { mesh: new Mesh(shape, material), height };
}
