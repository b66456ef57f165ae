import {
  attribute,
  bool,
  mix,
  normalLocal,
  positionGeometry,
  reflect,
  texture,
  uniform,
  varying,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { Faces, itemValue, itemVector } from '../../../render/food/cooked.ts';
import { litFood } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { quality } from '../../../render/food/qualities.ts';
import { browningRamp, display } from '../../../render/food/ramps.ts';
import { bubbles, skewed } from '../../../render/effects/patterns.ts';
import { solid } from '../../../render/modelling/surfaces.ts';
import { toEye, toWorld } from '../../../render/shading/daylight.ts';
import { TICKS_PER_SECOND } from '../../../sim/clock.ts';
import type { Food } from '../../../sim/items/food.ts';
import { DISH, GRID_WIDTH } from './dimensions.ts';

/** Fields are read short of the glass, beyond which the grid holds no sugar. */
const SAMPLED_SHARE = 0.96;
const GRAINS = { lit: [255, 252, 240], between: [244, 226, 182] } as const;
const CUSTARD = [250, 208, 96] as const;
const DAMP = [222, 206, 168] as const;
const BROKEN_EDGE = [255, 196, 84] as const;
/** A skylight that shows only as the sheen that tells glassy sugar from dry. */
const TO_SKYLIGHT = vec3(-0.3, 0.66, -0.69);
/** The sheet is shaded as a slight dome, so that its sheen falls in one place. */
const DOMING = 0.2;
/** Sugar boils this far from the flame, in grid widths. */
const BOILING_REACH = [0.08, 0.26] as const;

/** Where a flame points on the grid, and how hard. */
const torching = itemVector(({ flame }) => (flame ? [flame.at.x, flame.at.y, flame.strength] : []));
const seconds = itemValue(({ tick, reducedMotion }) => !reducedMotion && tick / TICKS_PER_SECOND);

/** The window of the skylight in a glassy surface of this slope. */
function sheen(slope: Node<'vec2'>): Node<'float'> {
  const normal = varying(toWorld(normalLocal))
    .add(vec3(slope.x, 0, slope.y.negate()))
    .normalize();
  return reflect(varying(toEye).negate(), normal).dot(TO_SKYLIGHT).smoothstep(0.965, 0.99);
}

export function createSugarMaterial({ ramp }: Food, atlas: FieldAtlas): NodeMaterial {
  const at = vec2(positionGeometry.x, positionGeometry.z.negate());
  const onGrid = at.mul(SAMPLED_SHARE / GRID_WIDTH).add(0.5);
  const fields = new Faces(atlas).on(onGrid, bool(true));
  const map = mottleMap();
  const pools = texture(map, at.mul(0.5));
  const freckles = texture(map, skewed(at, 1.05));
  const grains = texture(map, at.mul(3.1));

  // Grains draw together into beads, and the beads into a sheet.
  const wetted = fields.g
    .min(1)
    .mul(1.3)
    .sub(0.15)
    .sub(freckles.a.mul(0.7))
    .sub(freckles.r.mul(0.3));
  const melted = wetted.smoothstep(-0.06, 0.1);
  const beading = wetted.smoothstep(0.1, 0.5).oneMinus();

  const nearFlame = onGrid
    .distance(torching.xy)
    .smoothstep(...BOILING_REACH)
    .oneMinus()
    .mul(torching.z);
  const boiling = bubbles(skewed(at, 15), seconds.mul(2.6), nearFlame.mul(melted));
  const blisters = bubbles(at.mul(15), uniform(0.3), fields.r.smoothstep(0.2, 0.9).mul(0.3));

  // Sugar lies thicker in places, and those go ahead of the rest.
  const spots = freckles.r.smoothstep(0.54, 0.8);
  const thickness = pools.r
    .sub(0.5)
    .mul(0.95)
    .add(freckles.r.sub(0.5).mul(0.45))
    .add(spots.mul(0.3));
  const patchiness = fields.r.smoothstep(0.6, 1.2).mul(-0.7).add(1);
  const lead = thickness.mul(patchiness).add(blisters.wall.mul(0.25)).add(0.97).max(0.25);
  const browning = fields.r.mul(lead);
  const caramel = browningRamp(ramp)(browning);
  // Custard shows through a dusting, a thick layer lies in drifts, and damp gathers in patches.
  const depth = quality('sugar');
  const covered = grains.a.add(pools.r.mul(0.4)).add(depth.mul(0.32));
  const strewn = mix(display(GRAINS.between), display(GRAINS.lit), covered.smoothstep(0.4, 0.8));
  const dusted = mix(display(CUSTARD), strewn, covered.smoothstep(0.25, 0.54));
  const age = quality('age');
  const damp = freckles.r.add(age.mul(0.26)).smoothstep(0.72, 0.88);
  const dry = mix(dusted, display(DAMP), damp.mul(0.7));
  const drifts = pools.gb.sub(0.5).mul(depth.max(0)).mul(1.3);
  const frothed = mix(caramel, caramel.max(0).sqrt(), boiling.body.mul(0.6)).mul(
    boiling.wall.mul(-0.16).add(1),
  );
  const edge = attribute<'float'>('edge', 'float');
  const colour = mix(
    mix(dry, frothed, melted),
    display(BROKEN_EDGE).mul(caramel.max(0).sqrt()),
    edge.mul(melted),
  );

  const rippled = pools.gb
    .sub(0.5)
    .mul(0.22)
    .add(freckles.gb.sub(0.5).mul(beading.mul(1.4).add(0.14)))
    .add(at.mul(DOMING));
  const slope = mix(grains.gb.sub(0.5).mul(damp.mul(-0.8).add(1.1)).add(drifts), rippled, melted);
  const gloss = melted.max(damp).mul(browning.smoothstep(0.9, 1.4).mul(-0.7).add(1));
  const byGlass = at.length().smoothstep(0.93 * DISH.inside, DISH.inside);
  const lit = litFood({
    colour,
    normal: normalLocal,
    slope,
    gloss: gloss.mul(0.3).add(0.3),
    openness: byGlass.mul(-0.3).add(1),
  });

  const glints = boiling.glint
    .mul(0.8)
    .add(blisters.glint.mul(0.4))
    .add(sheen(slope).mul(0.2))
    .mul(gloss);
  const firelight = vec3(0.12, 0.05, 0).mul(nearFlame.pow2()).mul(browning.smoothstep(0.1, 0.6));
  return solid(vec4(mix(lit.rgb, vec3(1, 0.96, 0.88), glints).add(firelight), 1));
}
