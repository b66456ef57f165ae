import {
  attribute,
  float,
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
import { Faces, itemValue, peakKelvinAt } from '../../../render/food/cooked.ts';
import { foodMaterial, type FoodSurface } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp, display, insideRamp } from '../../../render/food/ramps.ts';
import { toWorld } from '../../../render/shading/daylight.ts';
import type { Food } from '../../../sim/items/food.ts';
import { noted } from '../../../sim/items/liquid.ts';
import { WHITE_RAMP } from '../food.ts';
import { YOLK } from './egg-geometry.ts';

/** The share of the way through the rod at which the white ends and the yolk begins. */
const YOLK_FROM = 0.36;
const YOLK_SETS_KELVIN = [celsius(68), celsius(79)] as const;
const YOLK_GREENS_KELVIN = [celsius(85), celsius(92)] as const;
const WHITE_SETS_KELVIN = [celsius(60), celsius(75)] as const;
const YOLK_RIM_KELVIN = 5;
/** Light sinks into a soft yolk, and comes back redder. */
const YOLK_DEPTHS = vec3(0.97, 0.84, 0.5);
/** The yolk glows through the white that is next to it. */
const YOLK_STAIN = vec3(1, 0.96, 0.84);
const SULPHIDE = display([126, 140, 104]);
const FRECKLE = display([150, 88, 52]);
/** Widths are in grid widths. It reaches so far each way from the top just before it runs right round. */
const CRACK = { colour: display([84, 48, 24]), hairline: 0.011, gaping: 0.024, radians: 1.2 };
const PEPPER = display([52, 38, 30]);

export type EggMaterials = Readonly<Record<'shell' | 'face' | 'spiltYolk', NodeMaterial>>;

/** 1 in the crack that has been tapped round its waist. It gapes once it runs right round, and then crazes. */
function cracked(mottle: Node<'vec4'>): Node<'float'> {
  const crack = itemValue(({ item }) => noted(item, 'crack'));
  const bearing = positionGeometry.x.atan(positionGeometry.y);
  const jags = [9, 23].map((turns) =>
    bearing
      .mul(turns / Math.PI)
      .fract()
      .sub(0.5)
      .abs()
      .mul(0.5 / turns),
  );
  const off = positionGeometry.z.sub(jags[0]!).sub(jags[1]!).add(mottle.r.mul(0.05)).abs();
  const isRound = crack.step(1);
  const reached = crack.mul(CRACK.radians).sub(bearing.abs()).smoothstep(0, 0.25).max(isRound);
  const width = mix(CRACK.hairline, CRACK.gaping, isRound).mul(reached);
  const web = mottle.r.sub(0.5).abs().add(off.mul(0.16)).add(bearing.abs().mul(0.012));
  const crazed = web.smoothstep(0.03, 0.045).oneMinus().mul(crack.step(1.01));
  return width.sub(off).smoothstep(0, 0.004).max(crazed);
}

function shell({ ramp }: Food, atlas: FieldAtlas, mottle: Node<'vec4'>): FoodSurface {
  const wetness = itemValue(({ immersed }) => immersed);
  const onGrid = positionGeometry.xz.mul(vec2(0.8, -0.8)).add(0.5);
  const through = normalGeometry.y.smoothstep(-0.5, 0.5).oneMinus();
  const browning = varying(new Faces(atlas).at(onGrid, through).r);
  const bloom = mottle.r.mul(0.07).add(0.965).sub(wetness.mul(0.05));
  const plain = browningRamp(ramp)(browning).mul(bloom);
  const freckle = mottle.a.add(mottle.r.mul(0.25)).smoothstep(0.84, 1.08);
  return {
    colour: mix(mix(plain, plain.mul(FRECKLE), freckle.mul(0.5)), CRACK.colour, cracked(mottle)),
    normal: normalGeometry,
    slope: mottle.gb.sub(0.5).mul(0.05),
    gloss: wetness.mul(0.6).add(0.14),
    openness: varying(toWorld(normalGeometry).y).smoothstep(-1, 0.2).mul(0.45).add(0.55),
  };
}

function face(food: Food, mottle: Node<'vec4'>): FoodSurface {
  const fromYolk = positionGeometry.xz
    .sub(vec2(0, YOLK.z))
    .div(vec2(YOLK.radius, -1.06 * YOLK.radius));
  const radii = fromYolk.length().add(mottle.r.sub(0.5).mul(0.05));
  const inYolk = radii.smoothstep(0.98, 1.02).oneMinus();
  const outward = attribute<'float'>('reach', 'float').smoothstep(0.4, 1);
  const inYolkThrough = mix(0.5, YOLK_FROM, radii.mul(radii));
  const kelvin = peakKelvinAt(mix(outward.oneMinus().mul(YOLK_FROM), inYolkThrough, inYolk));

  const firm = kelvin.add(mottle.r.sub(0.5).mul(4)).smoothstep(...YOLK_SETS_KELVIN);
  const crumbs = mottle.a.sub(0.5).mul(firm).mul(0.12).add(1);
  // The rod has too few cells to hold the paler, fudgy rim of a yolk.
  const rim = radii.add(mottle.r.sub(0.5).mul(0.5)).smoothstep(0.5, 1.02);
  const depth = mix(YOLK_DEPTHS, vec3(1), rim.max(firm));
  const yolk = insideRamp(food.insideRamp)(kelvin.add(rim.mul(YOLK_RIM_KELVIN)))
    .mul(crumbs)
    .mul(depth);
  const set = kelvin.smoothstep(...WHITE_SETS_KELVIN);
  const stained = mix(YOLK_STAIN, vec3(1), radii.smoothstep(0.95, 1.35));
  const white = insideRamp(WHITE_RAMP)(kelvin.add(mottle.r.sub(0.5).mul(8))).mul(stained);
  const overdone = varying(peakKelvinAt(float(0.5))).smoothstep(...YOLK_GREENS_KELVIN);
  const ring = radii.sub(0.97).abs().smoothstep(0, 0.17).oneMinus().mul(overdone);
  const ringed = mix(mix(white, yolk, inYolk), SULPHIDE, ring.mul(0.85));
  const pepper = mottle.a.add(mottle.r.mul(0.3)).smoothstep(1.05, 1.09);

  const relief = mottle.gb.sub(0.5);
  // A soft yolk stands in a dome, which is what catches the light.
  const yolkSlope = mix(
    fromYolk.mul(0.42).add(relief.mul(0.07)),
    relief.mul(0.5),
    firm.max(rim.mul(0.6)),
  );
  return {
    colour: mix(ringed, PEPPER, pepper),
    normal: normalGeometry,
    slope: mix(relief.mul(mix(0.2, 0.05, set)), yolkSlope, inYolk),
    gloss: mix(mix(1, 0.3, set), firm.oneMinus().mul(1.5), inYolk),
    openness: float(0.97),
  };
}

export function createEggMaterials(food: Food, atlas: FieldAtlas): EggMaterials {
  const mottle = mottleMap();
  // A stereographic map of each hemisphere keeps the freckles round.
  const onShell = normalGeometry.xz.div(normalGeometry.y.abs().add(1)).mul(0.7);
  return {
    shell: foodMaterial(shell(food, atlas, texture(mottle, onShell))),
    face: foodMaterial(face(food, texture(mottle, positionGeometry.xz))),
    spiltYolk: foodMaterial({
      colour: display([252, 146, 8]),
      normal: normalGeometry,
      slope: vec2(0),
      gloss: float(1.2),
      openness: float(1),
    }),
  };
}
