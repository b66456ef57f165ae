import { mix, texture, vec2, vec3 } from 'three/tsl';
import { Mesh } from 'three/webgpu';

import { bakeNoises } from '../../../../render/baking/noise.ts';
import { flicker } from '../../../../render/effects/flicker.ts';
import { layered } from '../../../../render/modelling/surfaces.ts';
import { develop, linearColour } from '../../../../render/shading/colour.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import { expanse } from './land.ts';
import { onLand, throughHaze } from './scenery-material.ts';
import type { Sky, Water } from './site-look.ts';
import { SKY_Z } from './sky.ts';

const SIZE = 128;
/** How far up the shore the wash and the wet ground reach, in slice widths. */
const WASH = 6;
const WAVES_PER_SECOND = 0.16;
const FOAM = vec3(1.05, 1.08, 1.08);

/** A sea or a lake, from its shore to the horizon. It is clear at its edge. */
export function createWater({ shoreZ, shallows, deeps, surf }: Water, sky: Sky): Mesh {
  const pattern = bakeNoises(SIZE, [4, 16], 3, 'water');
  const offshore = onLand.z.negate().add(shoreZ);
  // Ripples are spaced by how they look from the table, so that they neither swim nor blur far out.
  const nearness = offshore.add(40).reciprocal();
  const seen = vec2(onLand.x.mul(nearness).mul(2.2), nearness.mul(-60));
  const ripple = texture(pattern, seen.sub(vec2(0, flicker.mul(-0.012))));

  const swell = flicker.mul(WAVES_PER_SECOND);
  const wash = swell
    .mul(2 * Math.PI)
    .sin()
    .mul(1.1 * surf);
  const meander = onLand.x.mul(0.23).sin().add(ripple.r.mul(3));
  const depth = offshore.add(wash).add(meander).sub(1.5);
  const wave = nearness.mul(-210).add(swell).add(ripple.r.mul(0.7)).fract();
  const breaking = wave.smoothstep(0, 0.05).mul(wave.smoothstep(0.05, 0.55).oneMinus());
  const breakers = breaking.mul(depth.smoothstep(8, 70).oneMinus());
  const lace = depth.smoothstep(0, 3.2).oneMinus();
  const foam = breakers.max(lace).mul(surf).add(ripple.g.mul(0.9)).smoothstep(0.95, 1.2);
  const glints = ripple.g.smoothstep(0.66, 0.8).mul(0.3);

  const body = mix(linearColour(shallows), linearColour(deeps), depth.div(depth.add(26)).clamp());
  const light = mix(body.mul(ripple.g.mul(0.5).add(0.75)), FOAM, foam.max(glints));
  const flooded = depth.smoothstep(-0.15, 0.1).mul(depth.smoothstep(-6, 7).max(foam));
  const wet = offshore
    .add(meander.mul(0.5))
    .smoothstep(-3.6, -1.6)
    .mul(0.17 * surf + 0.05);
  const added = develop(throughHaze(light, sky)).rgb.mul(flooded);
  const material = createOverlayMaterial(added, mix(wet, 1, flooded));
  const zs = [SKY_Z, SKY_Z / 2, SKY_Z / 4, 2 * shoreZ, shoreZ + WASH];
  return layered(expanse(zs, 0.05), material, LAYER.room);
}
