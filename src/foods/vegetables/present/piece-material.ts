import {
  attribute,
  float,
  normalGeometry,
  positionGeometry,
  texture,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import { Float32BufferAttribute, type NodeMaterial } from 'three/webgpu';

import { clamp } from '../../../engine/math/scalar.ts';
import { ObjectValue } from '../../../render/shading/object-value.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, peakKelvinAt, upward } from '../../../render/food/cooked.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp } from '../../../render/food/ramps.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import type { Food } from '../../../sim/items/food.ts';
import type { Piece, PieceFood } from './piece.ts';

/** Fields are read short of an outline, beyond which the grid holds no food. */
const SAMPLED_SHARE = 0.36;
const MOTTLE_REPEATS_PER_WIDTH = 1.9;
/** How far a limp piece flattens, and how far its ends droop and it wanders, in grid widths. */
const LIMP = { flattening: 0.25, droop: 0.022, wander: 0.02 } as const;
/** Pieces start to look cooked this far short of being so. */
const SOFTENING_KELVIN = 30;

/** How much of a piece's sky the pieces above it take, 0..1. */
export const burial = new ObjectValue();

/** Adds `onGrid`: where each vertex reads the fields, its place from end to end, and a seed. */
export function pinToGrid({ geometry, source, lies }: Piece, seed: number): void {
  const positions = geometry.getAttribute('position');
  const onGrid: number[] = [];
  for (let index = 0; index < positions.count; index++) {
    const along = clamp((2 * positions.getX(index)) / lies.length, -1, 1);
    const reach = along * source.length * SAMPLED_SHARE;
    const { centre, yaw } = source;
    onGrid.push(centre.x + reach * Math.cos(yaw), centre.y + reach * Math.sin(yaw), along, seed);
  }
  geometry.setAttribute('onGrid', new Float32BufferAttribute(onGrid, 4));
}

export function createPieceMaterial(food: Food, look: PieceFood, atlas: FieldAtlas): NodeMaterial {
  const onGrid = attribute<'vec4'>('onGrid', 'vec4');
  const finish = attribute<'vec4'>('finish', 'vec4');
  const [along, seed] = [onGrid.z, onGrid.w];
  const faces = new Faces(atlas);
  const grease = itemValue(({ item }) => item.grease);
  const stain = varying(stainsIn(atlas).on(onGrid.xy, normalGeometry.y.greaterThan(0)));
  const { x, y, z } = positionGeometry;
  // Sheared, so that no flat face is edge on to the map.
  const onMottle = vec2(x.add(y.mul(0.35)), z.negate().add(y.mul(0.9))).add(
    vec2(0.37, 0.61).mul(seed),
  );
  const mottle = texture(mottleMap(), varying(onMottle.mul(MOTTLE_REPEATS_PER_WIDTH)));
  const sample = {
    browning: varying(faces.at(onGrid.xy, normalGeometry.y.mul(-0.5).add(0.5)).r),
    grease,
    softened: peakKelvinAt(float(0.5)).smoothstep(
      food.throughKelvin - SOFTENING_KELVIN,
      food.throughKelvin,
    ),
    paint: varying(attribute<'vec3'>('paint', 'vec3').max(0).sqrt()),
    roughness: finish.x,
    edge: finish.w,
    mottle,
  };
  const { colour, relief, gloss } = look.skin(sample, browningRamp(food.ramp));

  const limp = look.limpness({ browning: faces.at(onGrid.xy, float(0.5)).r, grease });
  const droop = along.mul(along).mul(upward).mul(LIMP.droop).add(y.mul(LIMP.flattening));
  const wander = along.mul(2.6).add(seed).sin().mul(LIMP.wander);
  // The lower part of a piece is shaded by what it lies on.
  const exposed = y.mul(upward).smoothstep(-0.045, 0.016);
  const material = foodMaterial({
    colour: stained(colour, stain, mottle.a),
    normal: normalGeometry,
    slope: mottle.gb.sub(0.5).mul(relief),
    gloss,
    openness: varying(exposed.mul(0.45).add(0.55).mul(burial.node.mul(-0.4).add(1))),
  });
  material.positionNode = positionGeometry.add(vec3(0, droop.negate(), wander).mul(limp));
  return material;
}
