import { attribute, mix, normalLocal, positionLocal, texture, varying, vec2 } from 'three/tsl';
import type { Node, NodeMaterial } from 'three/webgpu';

import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, upward } from '../../../render/food/cooked.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { browningRamp } from '../../../render/food/ramps.ts';
import { stained, stainsIn } from '../../../render/food/stains.ts';
import type { Food } from '../../../sim/items/food.ts';
import { BACON_FAT_RAMP } from '../food.ts';
import { RUFFLE_HEIGHT } from './rasher-geometry.ts';

/** Each streak of lean: its middle and its half width, across a rasher from -1 to 1. */
const STREAKS = [
  [-0.72, 0.33],
  [0.02, 0.19],
  [0.52, 0.08],
] as const;

/** 1 in the lean and 0 in the fat. Streaks wander, swell and pinch out along the rasher. */
function leanness(across: Node<'float'>, drift: Node<'vec4'>, fray: Node<'float'>): Node<'float'> {
  const wandered = across.add(drift.r.sub(0.5).mul(0.75)).add(fray.mul(0.2));
  return STREAKS.map(([middle, reach]) =>
    wandered.sub(middle).abs().sub(reach).smoothstep(-0.05, 0.06).oneMinus(),
  ).reduce((most, streak) => most.max(streak));
}

export function createBaconMaterial({ ramp }: Food, atlas: FieldAtlas): NodeMaterial {
  const spot = attribute<'vec4'>('spot', 'vec4');
  const onGrid = attribute<'vec2'>('onGrid', 'vec2');
  const map = mottleMap();
  const drift = texture(map, vec2(spot.x.mul(0.3).add(spot.y.mul(0.4)), spot.y.mul(1.1)));
  const fibres = texture(map, spot.xy.mul(vec2(0.7, 2.6)));
  const mottle = texture(map, spot.xy.mul(1.5));
  const lean = leanness(spot.z, drift, fibres.r.sub(0.5));

  // What stands proud on a side is what touched the pan when that side was down.
  const proud = varying(positionLocal.y.mul(spot.w).div(RUFFLE_HEIGHT));
  const edge = spot.z.abs().smoothstep(0.7, 1).max(spot.x.sub(0.5).abs().smoothstep(0.33, 0.46));
  const lead = mottle.r.sub(0.5).mul(0.95).add(proud.mul(0.17)).add(edge.mul(0.26)).add(0.9);
  const face = new Faces(atlas).at(onGrid, spot.w.mul(-0.5).add(0.5)).r;
  const stain = varying(stainsIn(atlas).on(onGrid, spot.w.greaterThan(0)));
  const browning = varying(face).mul(lead);

  const grain = fibres.a.sub(0.5).mul(0.3).add(1);
  const meat = browningRamp(ramp)(browning).mul(grain);
  const rendered = browning.smoothstep(0.05, 0.4);
  const uppermost = varying(positionLocal.y.mul(upward).div(RUFFLE_HEIGHT));
  return foodMaterial({
    colour: stained(mix(browningRamp(BACON_FAT_RAMP)(browning), meat, lean), stain, mottle.a),
    normal: normalLocal,
    slope: mottle.gb.sub(0.5).mul(rendered.mul(1.2).add(0.5)),
    gloss: rendered.mul(0.7).add(0.4).mul(browning.smoothstep(0.8, 1.25).mul(-0.85).add(1)),
    openness: uppermost.smoothstep(-1.4, 0.2).mul(0.3).add(0.7),
  });
}
