import {
  attribute,
  cameraProjectionMatrix,
  cameraViewMatrix,
  mix,
  normalGeometry,
  positionGeometry,
  uniform,
  varying,
  vec3,
  vec4,
} from 'three/tsl';
import { DoubleSide, type Node, NodeMaterial, Vector3 } from 'three/webgpu';

import { flicker } from '../../../../render/effects/flicker.ts';
import { gustAcross, menace } from '../../../../render/effects/gusts.ts';
import { solid } from '../../../../render/modelling/surfaces.ts';
import { develop, linearChannels } from '../../../../render/shading/colour.ts';
import { skylight, sunlight } from '../../../../render/shading/daylight.ts';
import type { Sky } from './site-look.ts';

/** Where the point being shaded was, on the flat land. */
export const onLand = attribute<'vec3'>('land', 'vec3');
/** Haze begins behind the table. */
const CLEAR_TO_Z = -12;

/** Linear light as it arrives through the air between the point and the cook. */
export function throughHaze(light: Node<'vec3'>, { horizon, hazeDistance }: Sky): Node<'vec3'> {
  const distance = onLand.z.negate().add(CLEAR_TO_Z).max(0);
  const air = uniform(new Vector3(...linearChannels(horizon)));
  return mix(light, air, distance.div(distance.add(uniform(hazeDistance))));
}

function daylit(): Node<'vec3'> {
  const light = skylight(normalGeometry).add(sunlight(normalGeometry));
  return attribute<'vec3'>('paint', 'vec3').mul(light);
}

/** Matte and lit at its vertices, which is all that something so far off needs. */
export function createSolidMaterial(sky: Sky): NodeMaterial {
  return solid(develop(varying(throughHaze(daylit(), sky))));
}

/** The same for `Facets`, which bow as each gust crosses the picture. */
export function createSwayingMaterial(sky: Sky): NodeMaterial {
  const sway = attribute<'vec3'>('sway', 'vec3');
  const clip = cameraProjectionMatrix.mul(cameraViewMatrix.mul(vec4(positionGeometry, 1)));
  const gust = gustAcross(clip.x.div(clip.w));
  const bowed = gust.mul(0.55).add(menace(gust).mul(0.5));
  const lull = flicker.mul(3.1).add(sway.z).sin().mul(0.08);
  const thrash = flicker.mul(15).add(sway.z.mul(2.3)).sin().mul(bowed.mul(bowed));
  const along = bowed.add(lull).add(thrash.mul(0.1));
  const up = bowed.mul(bowed).add(thrash.mul(0.22));
  // Blades that are laid over show their pale sides.
  const sheen = sway.x.min(0.5).mul(menace(gust)).mul(0.6).add(1);

  const material = solid(
    develop(varying(throughHaze(daylit().mul(sheen), sky))),
    positionGeometry.add(vec3(sway.x.mul(along), sway.y.mul(up), 0)),
  );
  material.side = DoubleSide;
  return material;
}
