import {
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  uniform,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import type { Node, NodeMaterial } from 'three/webgpu';

import { celsius } from '../../../heat/core.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, peakKelvinAt, upward } from '../../../render/food/cooked.ts';
import { foodMaterial, type FoodSurface } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp, display, insideRamp } from '../../../render/food/ramps.ts';
import {
  depth,
  inFat,
  isCut,
  meatMaps,
  onMaps,
  through,
  underFace,
} from '../../../render/food/meat-maps.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import type { Food } from '../../../sim/items/food.ts';
import { countOf } from '../../../sim/items/item.ts';
import { cutColour, GREY_BROWNING, type Meat, outsideColour } from './meat-colours.ts';

/** The side is a little hotter than the meat behind it, so it greys over these peaks. */
const SIDE_GREYS_KELVIN = [celsius(40), celsius(62)] as const;
/** The butter field's value when a face is running with it. */
const FULL_BASTE = 0.04;
/** Meat spreads where it lies, by this share for each grid width down, which shows its side. */
const SETTLING = 0.9;
/** Lengths are in grid widths. */
const DENT = { radius: 0.17, shadedDepth: 0.13, shareOfHeight: 0.6 } as const;
/** The side curves out of sight under this share of its height, so its story is told above that. */
const UNDERHANG_SHARE = 0.36;
/** Raw meat is one red all over, so its top and side are set apart to show how thick it is. */
const RAW_LIGHT = { top: 1.25, side: 0.8 } as const;
const JUICE = display([164, 40, 24]);
const SALT = display([255, 250, 240]);

/** What is on a steak, or has been done to it, that no field holds. Each is 0..1. */
const state = {
  dent: itemValue(({ dent }) => dent),
  beads: itemValue(({ item, cut }) => (cut ? 0 : item.beads)),
  flakes: itemValue(({ item }) => countOf(item, 'saltedLate') > 0),
  brine: itemValue(({ item }) => countOf(item, 'saltedEarly') > 0),
};

/** A face's browning runs a little way over the edge, and between the two the grey climbs. */
function browningOverEdge(
  face: Node<'float'>,
  upSide: Node<'float'>,
  peakKelvin: Node<'float'>,
  exposure: Node<'float'>,
): Node<'float'> {
  const fromFace = upSide.min(upSide.oneMinus()).sub(exposure.mul(0.2));
  const greyed = peakKelvin.add(exposure.mul(14)).smoothstep(...SIDE_GREYS_KELVIN);
  const side = greyed.mul(face.mul(face).mul(0.9).add(GREY_BROWNING));
  const onSide = fromFace.smoothstep(0.03, 0.22);
  // Beside a crust, even the raw band is dulled by the fat that runs over it.
  return mix(face, side.max(face.min(0.5).mul(0.08)), onSide);
}

/** Beads of juice and flakes of salt, over `upper` of a surface. */
function topped(bare: FoodSurface, toppings: Node<'vec4'>, upper: Node<'float'>): FoodSurface {
  const welled = toppings.r.sub(state.beads.mul(upper).mul(-0.85).add(1));
  const bead = welled.smoothstep(0, 0.1);
  const beadSlope = toppings.gb.sub(0.5).mul(2.2);
  // A drop is a lens: dark at its rim, and bright on the side away from the window.
  const juice = JUICE.mul(welled.smoothstep(0, 0.3).mul(0.5).add(beadSlope.x.mul(0.5)).add(0.5));
  const flake = toppings.a.mul(state.flakes).mul(upper);
  return {
    ...bare,
    colour: mix(mix(bare.colour, juice, bead.mul(0.72)), SALT, flake),
    slope: mix(bare.slope, beadSlope, bead),
    gloss: mix(bare.gloss, 2.2, bead),
  };
}

export function createSteakMaterial(
  food: Food,
  atlas: FieldAtlas,
  gridWidthsHigh: number,
): NodeMaterial {
  const maps = meatMaps();
  const height = uniform(gridWidthsHigh);
  const flesh = texture(maps.flesh, onMaps.xy);
  const mottle = texture(mottleMap(), onMaps.xy.mul(1.7));
  const exposure = flesh.r.sub(0.5);
  const topIsUp = upward.smoothstep(-0.3, 0.3);
  const upper = mix(through, through.oneMinus(), topIsUp);
  const underhang = isCut.oneMinus().mul(UNDERHANG_SHARE);
  const upSide = upper.sub(underhang).div(underhang.oneMinus());
  const inRod = mix(upSide, upSide.oneMinus(), topIsUp);
  const fields = varying(new Faces(atlas).at(onMaps.zw, inRod.smoothstep(0.4, 0.6)));
  const stain = varying(stainsIn(atlas).on(onMaps.zw, inRod.lessThan(0.5)));

  const peakKelvin = peakKelvinAt(inRod.add(exposure.mul(0.07)));
  const meat: Meat = {
    browning: mix(browningOverEdge(fields.r, upSide, peakKelvin, exposure), fields.r, isCut),
    exposure,
    speck: mottle.a.sub(0.5),
    marbling: flesh.a,
    fat: inFat.add(mottle.r.sub(0.5).mul(0.03)).smoothstep(-0.005, 0.005),
    peakKelvin,
  };
  const outside = stained(outsideColour(meat, browningRamp(food.ramp)), stain, mottle.a);
  const inside = cutColour(meat, insideRamp(food.insideRamp), outside, underFace.min(depth));

  const crusted = meat.browning.smoothstep(0.15, 0.55);
  const brine = state.brine.mul(crusted.oneMinus());
  const butter = fields.g.div(FULL_BASTE).min(1);
  const charred = meat.browning.smoothstep(0.8, 1.25);
  const wetness = crusted.mul(0.5).add(brine.mul(1.3)).add(butter.mul(0.5)).add(0.32);
  const juiciness = peakKelvin.smoothstep(celsius(58), celsius(76)).mul(-0.45).add(0.52);
  const roughness = crusted.mul(isCut.oneMinus()).mul(0.45).add(0.62).sub(brine.mul(0.3));

  const fromFinger = vec2(positionGeometry.x, positionGeometry.z.negate()).div(DENT.radius);
  const bowl = fromFinger.dot(fromFinger).min(1).oneMinus();
  const dent = bowl.mul(bowl).mul(state.dent).mul(upper);
  const dentSlope = fromFinger.mul(bowl.mul(state.dent).mul((-4 * DENT.shadedDepth) / DENT.radius));
  const relief = mix(RAW_LIGHT.side, RAW_LIGHT.top, upper.smoothstep(0.72, 0.9));
  const shade = mix(relief, 1, fields.r.smoothstep(0, 0.1)).sub(brine.mul(0.1));
  const bare: FoodSurface = {
    colour: mix(outside.mul(shade), inside, isCut),
    normal: normalGeometry,
    slope: flesh.gb.sub(0.5).mul(roughness).add(dentSlope),
    gloss: mix(wetness.mul(charred.mul(-0.85).add(1)), juiciness, isCut),
    openness: mix(upper.smoothstep(-0.1, 0.25), upper.smoothstep(-0.1, 0.6), isCut)
      .mul(0.5)
      .add(0.5)
      .mul(dent.smoothstep(0, 0.7).mul(-0.8).add(1)),
  };
  const onTop = upper.smoothstep(0.9, 0.98).mul(isCut.oneMinus());

  const material = foodMaterial(topped(bare, texture(maps.toppings, onMaps.xy), onTop));
  const sunk = dent.mul(height).mul(upward).mul(DENT.shareOfHeight);
  const spread = upper.sub(0.5).mul(height).mul(-SETTLING).add(1);
  material.positionNode = positionGeometry.mul(vec3(1, 1, spread)).sub(vec3(0, sunk, 0));
  return material;
}
