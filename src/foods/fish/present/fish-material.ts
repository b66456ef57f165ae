import {
  attribute,
  mix,
  normalGeometry,
  positionGeometry,
  texture,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import type { Node, NodeMaterial } from 'three/webgpu';

import { celsius } from '../../../heat/core.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, peakKelvinAt, upward } from '../../../render/food/cooked.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import type { Food } from '../../../sim/items/food.ts';
import { FISH_SKIN_RAMP } from '../food.ts';
import { FILLET_HEIGHT } from './fillet-geometry.ts';

/** Flesh turns opaque over these peaks. */
const SETS_KELVIN = [celsius(40), celsius(58)] as const;
/** The browning that set flesh shows, before any pan has marked it. */
const SET_BROWNING = 0.12;
const BACK = { raw: [74, 136, 138], crisp: [132, 128, 104] } as const;
const BARS = display([20, 28, 38]);
const BLOODLINE = { raw: [176, 72, 72], set: [150, 112, 88] } as const;
/** Knife cuts through the skin: how many to a grid width, and the x that they lie between. */
const SCORES = { perWidth: 6.2, from: 0.17, to: 0.72 } as const;
/** How far the thin tail drops to lie on the pan, as a share of the fillet's height. */
const TAIL_DROP = 0.28;

const spot = attribute<'vec4'>('spot', 'vec4');
const [along, across, side] = [spot.x, spot.z, spot.w];

/** Silver belly, a sea-green back with black bars, and gold where the pan has crisped them. */
function skinColour(browning: Node<'float'>, swirl: Node<'vec4'>): Node<'vec3'> {
  const silver = browningRamp(FISH_SKIN_RAMP)(browning);
  const onBack = across.add(swirl.r.mul(0.3)).smoothstep(-0.05, 0.5);
  const tint = mix(display(BACK.raw), display(BACK.crisp), browning.smoothstep(0.1, 0.6));
  // Silver mirrors the sky along the flank, with a blush of pink, and is white only at the belly.
  const flank = across
    .add(swirl.r.mul(0.5))
    .smoothstep(-0.55, 0.15)
    .mul(browning.smoothstep(0.1, 0.5).oneMinus());
  const pearl = mix(vec3(0.94, 0.9, 0.92), vec3(0.66, 0.73, 0.8), flank);
  const ground = silver.mul(pearl).mul(mix(vec3(1), tint.mul(1.25), onBack));
  const wiggle = across.mul(11).add(along.mul(9)).sin().mul(0.9).add(swirl.r.mul(11));
  const bar = along.mul(112).add(across.mul(5)).add(wiggle).sin().smoothstep(-0.1, 0.45);
  const barred = bar.mul(across.add(swirl.r.mul(0.4)).smoothstep(0.18, 0.36));
  const lateralLine = across.add(0.08).abs().smoothstep(0.005, 0.04).oneMinus().mul(0.35);
  return mix(ground, BARS.min(ground), barred.mul(0.92).max(lateralLine));
}

/** 1 in a cut, which gapes as the skin tightens. */
function scored(browning: Node<'float'>): Node<'float'> {
  const slanted = along.add(across.mul(0.05));
  const fromCut = slanted.sub(SCORES.from).mul(SCORES.perWidth).fract().sub(0.5).abs();
  const lens = across.mul(across).mul(-2.2).add(1);
  const gape = browning.min(0.6).mul(0.09).add(0.03).mul(lens);
  const within = slanted.step(SCORES.from).mul(slanted.step(SCORES.to + 0.1).oneMinus());
  return gape.sub(fromCut).smoothstep(-0.012, 0.012).mul(within);
}

export function createFishMaterial({ ramp }: Food, atlas: FieldAtlas): NodeMaterial {
  const map = mottleMap();
  const swirl = texture(map, spot.xy.mul(0.55));
  const mottle = texture(map, spot.xy.mul(1.6));
  const onGrid = attribute<'vec2'>('onGrid', 'vec2');
  const face = varying(new Faces(atlas).at(onGrid, side.mul(-0.5).add(0.5)).r);
  const stain = varying(stainsIn(atlas).on(onGrid, side.greaterThan(0)));
  const set = peakKelvinAt(side.mul(-0.35).add(0.5)).smoothstep(...SETS_KELVIN);
  const crown = varying(normalGeometry.y.abs()).smoothstep(0.3, 1);

  // Flakes lie in chevrons that point to the head.
  const chevron = along.sub(across.abs().sqrt().mul(0.13)).add(swirl.r.mul(0.035)).mul(135);
  const seam = chevron.sin().smoothstep(0.6, 1);
  const lead = mottle.r.sub(0.5).mul(1.3).add(crown.mul(0.5)).add(0.55);
  const wound = attribute<'float'>('wound', 'float').add(mottle.r.sub(0.5)).smoothstep(0.42, 0.52);
  const cut = scored(face).mul(side.step(0).oneMinus());
  const opened = wound.max(cut);
  const marked = face.mul(lead).mul(seam.mul(-0.4).add(1)).mul(opened.mul(-0.8).add(1));
  const lean = browningRamp(ramp)(marked.max(set.mul(SET_BROWNING)));
  const blood = mix(display(BLOODLINE.raw), display(BLOODLINE.set), set).min(lean);
  const bloodline = across.abs().add(mottle.r.mul(0.16)).smoothstep(0.08, 0.34).oneMinus();
  const flesh = mix(lean, blood, bloodline.mul(0.75).mul(opened.oneMinus())).mul(
    seam.mul(-0.09).add(1),
  );

  const isSkin = side.smoothstep(-0.9, -0.5).oneMinus().mul(opened.oneMinus());
  const blistered = mottle.gb.sub(0.5).mul(face.smoothstep(0.1, 0.5).mul(1.2).add(0.3));
  const flaked = vec2(chevron.cos().mul(set.mul(0.1).add(0.05)), 0).add(blistered.mul(0.6));
  const uppermost = varying(positionGeometry.y.mul(upward).div(FILLET_HEIGHT));

  const drop = along
    .smoothstep(0.35, 1)
    .mul(upward)
    .mul(TAIL_DROP * FILLET_HEIGHT);
  const material = foodMaterial({
    colour: stained(mix(flesh, skinColour(face.mul(lead), swirl), isSkin), stain, mottle.a),
    normal: normalGeometry,
    slope: mix(flaked, blistered, isSkin),
    gloss: mix(0.6, 1.2, isSkin).mul(face.smoothstep(0.8, 1.25).mul(-0.85).add(1)),
    openness: uppermost.smoothstep(-0.4, 0.1).mul(0.45).add(0.55),
  });
  material.positionNode = positionGeometry.sub(vec3(0, drop, 0));
  return material;
}
