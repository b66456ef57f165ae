import {
  attribute,
  mix,
  normalGeometry,
  positionWorld,
  reflect,
  texture,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import { type DataTexture, type Node, NodeMaterial } from 'three/webgpu';

import type { GrillFood } from '../../../stations/grill/rules/setup.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { type FoodSurface, litFood } from '../../../render/food/food-light.ts';
import { bakeMottle } from '../../../render/food/mottle.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { bakeMeatMaps } from '../../steak/present/meat-maps.ts';
import { toEye, toWorld } from '../../../render/shading/daylight.ts';
import { hoverLight } from '../../../render/shading/highlight.ts';
import type { BedField } from '../../../stations/grill/present/view/bed-field.ts';
import { firelight } from '../../../stations/grill/present/view/charcoal.ts';
import { CUTS } from './cuts.ts';
import { type FaceValues, meatValues } from './meat-values.ts';

const FAT = { raw: display([248, 228, 212]), rendered: display([240, 184, 96]) } as const;
const BONE = { raw: display([236, 212, 196]), roasted: display([228, 200, 156]) } as const;
const SEAM_TINT = vec3(0.72, 0.5, 0.42);
const HERBS = display([58, 48, 24]);
const ASH = display([196, 192, 186]);
const JUICE = { pink: display([206, 62, 66]), clear: display([250, 200, 110]) } as const;
const SKY_GLINT = vec3(1, 0.93, 0.82);
/** The damage at which a face is grey with ash. */
const FULL_ASH = 1.5;
/** A bar's mark is narrower than a texel can hold, so what stands out from the mean is deepened. */
const MARK_CONTRAST = 0.7;
/** In grid widths. */
const CRUST_THICKNESS = 0.014;

const steakMaps = bakeMeatMaps();
const mottleMap = bakeMottle();

const onMaps = attribute<'vec4'>('onMaps', 'vec4');
const anatomy = attribute<'vec4'>('meat', 'vec4');
const [through, depth, inFat, underFace] = [anatomy.x, anatomy.y, anatomy.z, anatomy.w];
const isCut = underFace.step(-0.5);
const roomNormal = toWorld(normalGeometry);
/** Shared, since WebGPU passes no more than 16 values from vertex to fragment. */
const smoothNormal = varying(roomNormal);

/** The bars touch only the flat of a face, so round the side their marks give way to its mean. */
function fieldsAt(atlas: FieldAtlas): { browning: Node<'float'>; ash: Node<'float'> } {
  const face = ({ originX, originY, mean }: FaceValues): Node<'vec2'> => {
    const fields = atlas.sample(vec2(originX.node, originY.node), onMaps.zw);
    const onSide = through.sub(0.5).abs().smoothstep(0.12, 0.4).oneMinus();
    const marked = fields.r.sub(mean.node).max(0).mul(MARK_CONTRAST).add(fields.r);
    return vec2(mix(marked, mean.node, onSide.mul(0.8)), fields.a);
  };
  const both = mix(face(meatValues.top), face(meatValues.bottom), through.smoothstep(0.2, 0.62));
  return { browning: both.x, ash: both.y };
}

/** Juice wells up on top, pink while the middle is underdone and golden once it is not. */
function beaded(bare: FoodSurface, at: Node<'vec2'>): FoodSurface {
  const { juice } = meatValues;
  const beads = texture(steakMaps.toppings, at);
  const onTop = smoothNormal.y.smoothstep(0.55, 0.9).mul(isCut.oneMinus());
  const welled = beads.r.sub(juice.node.smoothstep(0, 0.45).mul(onTop).mul(-0.75).add(1));
  const bead = welled.smoothstep(0, 0.1);
  const slope = beads.gb.sub(0.5).mul(2.2);
  const clearness = juice.node.smoothstep(0.75, 1);
  const lens = welled.smoothstep(0, 0.3).mul(0.4).add(slope.x.mul(0.5)).add(0.62);
  const colour = mix(JUICE.pink, JUICE.clear, clearness).mul(lens);
  return {
    ...bare,
    colour: mix(bare.colour, colour, bead.mul(mix(0.85, 0.4, clearness))),
    slope: mix(bare.slope, slope, bead),
    gloss: mix(bare.gloss, 2, bead),
  };
}

/** What only the grill gives: a streak of sky in the fat, and the coals' light from below. */
function outdoorLight(
  { slope, gloss, colour }: FoodSurface,
  field: BedField,
  glaze: number,
): Node<'vec3'> {
  const bumped = smoothNormal.add(vec3(slope.x, 0, slope.y.negate())).normalize();
  const mirrored = reflect(varying(toEye).negate(), bumped);
  const band = mirrored.z.add(0.12).abs().smoothstep(0.03, 0.2).oneMinus();
  const streak = band
    .mul(mirrored.y.smoothstep(0.8, 0.97))
    .mul(gloss)
    .mul(0.22 * glaze);
  const facingCoals = roomNormal.y.smoothstep(-0.5, 0.35).oneMinus().mul(meatValues.overFire.node);
  const fromBelow = varying(
    firelight(field.under(positionWorld).heat).max(0).sqrt().mul(facingCoals),
  );
  const hover = varying(hoverLight(roomNormal.dot(toEye).max(0).oneMinus()));
  return SKY_GLINT.mul(streak)
    .add(fromBelow.mul(colour.add(0.3)).mul(0.28))
    .add(hover.mul(1.5));
}

/** `inside` holds the colours of a cut face, from the top to the bottom. */
export function createMeatMaterial(
  kind: GrillFood['kind'],
  atlas: FieldAtlas,
  field: BedField,
  inside: DataTexture,
): NodeMaterial {
  const cut = CUTS[kind];
  const at = onMaps.xy.add(meatValues.whim.node.mul(vec2(3.1, 7.3)));
  const flesh = texture(cut.flesh(steakMaps), at);
  const mottle = texture(mottleMap, at.mul(1.3));
  const exposure = flesh.r.sub(0.5);
  const { browning, ash } = fieldsAt(atlas);

  const local = browning.mul(exposure.mul(cut.patchiness).add(mottle.r.mul(0.3)).add(0.85));
  const rawness = local.smoothstep(0.03, 0.3).oneMinus();
  const lean = browningRamp(kind)(local).mul(
    exposure
      .mul(rawness)
      .mul(0.5 * cut.roughness)
      .add(1),
  );
  // Fat turns gold and bone ivory while the lean browns, with a dark seam where they meet it.
  const fat = mix(mix(FAT.rendered, FAT.raw, rawness), lean, local.smoothstep(0.4, 0.95));
  const intoFat = inFat.add(mottle.r.sub(0.5).mul(0.03));
  const fatCap = intoFat.smoothstep(-0.005, 0.005);
  const intoBone = attribute<'float'>('bone', 'float');
  const inBone = intoBone.smoothstep(-0.004, 0.004);
  const seam = intoFat.abs().min(intoBone.abs()).smoothstep(0.002, 0.024).oneMinus();
  const bone = mix(mix(BONE.roasted, BONE.raw, rawness), lean, local.smoothstep(0.6, 1.4));
  const marbling = flesh.a.mul(rawness.mul(0.45).add(0.2));
  const fleck = mottle.a.smoothstep(0.8, 0.88).mul(0.7 * cut.seasoning);
  const seasoned = mix(mix(lean, fat, fatCap.max(marbling)), HERBS.min(lean), fleck);
  const flakes = texture(mottleMap, at.mul(2.1)).a;
  const dust = flakes.add(ash.div(FULL_ASH).min(1).max(0).sqrt().mul(0.5)).smoothstep(1, 1.1);
  const outside = mix(
    mix(seasoned, bone, inBone).mul(mix(vec3(1), SEAM_TINT, seam)),
    ASH,
    dust.mul(0.85),
  );

  const underCrust = underFace.min(depth);
  // The rod runs from face to face. Near the edge, meat has cooked as it has near a face.
  const fromMiddle = through.sub(0.5);
  const nearEdge = depth.div(cut.height).oneMinus().sub(0.5);
  const inRod = fromMiddle.abs().max(nearEdge).mul(fromMiddle.sign()).add(0.5);
  const grain = exposure.mul(0.5).add(mottle.a.mul(0.25)).add(0.88);
  const cooked = texture(inside, vec2(inRod.add(exposure.mul(0.08)), 0.5)).rgb.mul(grain);
  const marbled = mix(mix(cooked, FAT.raw, fatCap.max(flesh.a.mul(0.5))), HERBS, fleck.mul(0.6));
  const cutFace = mix(outside, marbled, underCrust.div(CRUST_THICKNESS).smoothstep(0.4, 1.4));

  const dull = local.smoothstep(0.85, 1.4).mul(0.8).max(dust).max(inBone.mul(0.6));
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
  const material = new NodeMaterial();
  material.fragmentNode = litFood(surface).add(vec4(outdoorLight(surface, field, cut.glaze), 0));
  return material;
}
