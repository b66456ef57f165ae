import {
  attribute,
  float,
  mix,
  normalGeometry,
  reflect,
  texture,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import { celsius } from '../../../heat/core.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, peakKelvinAt } from '../../../render/food/cooked.ts';
import { type FoodSurface, litFood } from '../../../render/food/food-light.ts';
import {
  depth,
  inFat,
  isCut,
  meatMaps,
  onMaps,
  through,
  underFace,
} from '../../../render/food/meat-maps.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { quality } from '../../../render/food/qualities.ts';
import { browningRamp, display, insideRamp } from '../../../render/food/ramps.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { toEye, toWorld } from '../../../render/shading/daylight.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import type { Food } from '../../../sim/items/food.ts';
import type { Cut } from './cuts.ts';

const FAT = { raw: display([248, 228, 212]), rendered: display([240, 184, 96]) } as const;
const BONE = { raw: display([236, 212, 196]), roasted: display([228, 200, 156]) } as const;
const SEAM_TINT = vec3(0.72, 0.5, 0.42);
const HERBS = display([58, 48, 24]);
const JUICE = { pink: display([206, 62, 66]), clear: display([250, 200, 110]) } as const;
const SKY_GLINT = vec3(1, 0.93, 0.82);
/** Meat that has not browned loses its pink over these peaks, read this far in from a face. */
const POACHING = { from: celsius(48), to: celsius(72), through: 0.15 } as const;
/** A bar's mark is narrower than a texel can hold, so what stands out from the mean is deepened. */
const MARK_CONTRAST = 0.7;
/** In grid widths. */
const CRUST_THICKNESS = 0.014;

/** What raw lean meat is multiplied by when there is no fat in it. */
const LEANEST = vec3(0.9, 0.66, 0.68);

const fatness = quality('fat');
const juice = itemValue(({ item }) => item.juice);
/** 0..1. It moves the maps, so that no two pieces are alike. */
const whim = itemValue(({ item }) => (item.faces[0] * 0.618) % 1);

/** Shared, since WebGPU passes no more than 16 values from vertex to fragment. */
const smoothNormal = varying(toWorld(normalGeometry));

/** The bars touch only the flat of a face, so round the side their marks give way to its mean. */
function browningOf(faces: Faces): Node<'float'> {
  const lower = through.smoothstep(0.2, 0.62);
  const [field, mean] = [faces.at(onMaps.zw, lower).r, faces.meanBrowning(lower)];
  const onSide = through.sub(0.5).abs().smoothstep(0.12, 0.4).oneMinus();
  return mix(field.sub(mean).max(0).mul(MARK_CONTRAST).add(field), mean, onSide.mul(0.8));
}

/** Juice wells up on top, pink while the middle is underdone and golden once it is not. */
function beaded(bare: FoodSurface, at: Node<'vec2'>): FoodSurface {
  const beads = texture(meatMaps().toppings, at);
  const onTop = smoothNormal.y.smoothstep(0.55, 0.9).mul(isCut.oneMinus());
  const welled = beads.r.sub(juice.smoothstep(0, 0.45).mul(onTop).mul(-0.75).add(1));
  const bead = welled.smoothstep(0, 0.1);
  const slope = beads.gb.sub(0.5).mul(2.2);
  const clearness = juice.smoothstep(0.75, 1);
  const lens = welled.smoothstep(0, 0.3).mul(0.4).add(slope.x.mul(0.5)).add(0.62);
  const colour = mix(JUICE.pink, JUICE.clear, clearness).mul(lens);
  return {
    ...bare,
    colour: mix(bare.colour, colour, bead.mul(mix(0.85, 0.4, clearness))),
    slope: mix(bare.slope, slope, bead),
    gloss: mix(bare.gloss, 2, bead),
  };
}

/** A streak of sky in the fat. */
function streak({ slope, gloss }: FoodSurface, glaze: number): Node<'vec3'> {
  const bumped = smoothNormal.add(vec3(slope.x, 0, slope.y.negate())).normalize();
  const mirrored = reflect(varying(toEye).negate(), bumped);
  const band = mirrored.z.add(0.12).abs().smoothstep(0.03, 0.2).oneMinus();
  return SKY_GLINT.mul(
    band
      .mul(mirrored.y.smoothstep(0.8, 0.97))
      .mul(gloss)
      .mul(0.22 * glaze),
  );
}

export function createMeatMaterial(food: Food, cut: Cut, atlas: FieldAtlas): NodeMaterial {
  const inside = insideRamp(food.insideRamp);
  const at = onMaps.xy.add(whim.mul(vec2(3.1, 7.3)));
  const flesh = texture(cut.flesh(), at);
  const mottle = texture(mottleMap(), at.mul(1.3));
  const exposure = flesh.r.sub(0.5);
  const browning = browningOf(new Faces(atlas));

  const local = browning.mul(exposure.mul(cut.patchiness).add(mottle.r.mul(0.3)).add(0.85));
  const rawness = local.smoothstep(0.03, 0.3).oneMinus();
  const [top, bottom] = [float(POACHING.through), float(1 - POACHING.through)];
  const skinKelvin = varying(mix(peakKelvinAt(top), peakKelvinAt(bottom), through));
  const poached = skinKelvin.smoothstep(POACHING.from, POACHING.to).mul(rawness.pow2());
  const lean = mix(browningRamp(food.ramp)(local), inside(skinKelvin.min(POACHING.to)), poached)
    .mul(
      exposure
        .mul(rawness)
        .mul(0.5 * cut.roughness)
        .add(1),
    )
    .mul(mix(vec3(1), LEANEST, fatness.negate().max(0).mul(rawness).mul(poached.oneMinus())));
  // Fat turns gold and bone ivory while the lean browns, with a dark seam where they meet it.
  const fat = mix(mix(FAT.rendered, FAT.raw, rawness), lean, local.smoothstep(0.4, 0.95));
  const intoFat = inFat.add(mottle.r.sub(0.5).mul(0.03)).add(fatness.mul(0.05));
  const fatCap = intoFat.smoothstep(-0.005, 0.005);
  const intoBone = attribute<'float'>('bone', 'float');
  const inBone = intoBone.smoothstep(-0.004, 0.004);
  const seam = intoFat.abs().min(intoBone.abs()).smoothstep(0.002, 0.024).oneMinus();
  const bone = mix(mix(BONE.roasted, BONE.raw, rawness), lean, local.smoothstep(0.6, 1.4));
  const nuggets = mottle.r.add(fatness.mul(0.16)).smoothstep(0.74, 0.8).mul(rawness);
  const marbling = flesh.a
    .mul(rawness.mul(0.45).add(0.2))
    .mul(fatness.mul(0.8).add(1))
    .max(nuggets.mul(0.85))
    .min(1);
  const fleck = mottle.a.smoothstep(0.8, 0.88).mul(0.7 * cut.seasoning);
  const seasoned = mix(mix(lean, fat, fatCap.max(marbling)), HERBS.min(lean), fleck);
  const flakes = texture(mottleMap(), at.mul(2.1)).a;
  const stain = stainsIn(atlas).on(onMaps.zw, through.lessThan(0.5));
  const outside = stained(
    mix(seasoned, bone, inBone).mul(mix(vec3(1), SEAM_TINT, seam)),
    stain,
    flakes,
  );

  const underCrust = underFace.min(depth);
  // The rod runs from face to face. Near the edge, meat has cooked as it has near a face.
  const fromMiddle = through.sub(0.5);
  const nearEdge = depth.div(cut.height).oneMinus().sub(0.5);
  const inRod = fromMiddle.abs().max(nearEdge).mul(fromMiddle.sign()).add(0.5);
  const grain = exposure.mul(0.5).add(mottle.a.mul(0.25)).add(0.88);
  const cooked = inside(peakKelvinAt(inRod.add(exposure.mul(0.08)))).mul(grain);
  const marbled = mix(mix(cooked, FAT.raw, fatCap.max(flesh.a.mul(0.5))), HERBS, fleck.mul(0.6));
  const cutFace = mix(outside, marbled, underCrust.div(CRUST_THICKNESS).smoothstep(0.4, 1.4));

  const dull = local.smoothstep(0.85, 1.4).mul(0.8).max(inBone.mul(0.6));
  const bare: FoodSurface = {
    colour: mix(outside, cutFace, isCut),
    normal: normalGeometry,
    slope: flesh.gb
      .sub(0.5)
      .mul(browning.smoothstep(0.2, 1.1).mul(0.9).add(0.7).mul(cut.roughness)),
    gloss: mix(rawness.mul(-0.45).add(1).mul(dull.oneMinus()), 0.45, isCut),
    openness: smoothNormal.y
      .smoothstep(-0.4, 0.75)
      .mul(0.7)
      .add(0.3)
      .mul(
        exposure
          .min(0)
          .mul(0.9 * cut.roughness)
          .add(1),
      ),
  };
  const surface = beaded(bare, at);
  return solid(litFood(surface).add(vec4(streak(surface, cut.glaze), 0)));
}
