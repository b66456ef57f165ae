import { mix, normalGeometry, positionGeometry, texture, varying, vec3 } from 'three/tsl';
import { type Node, NodeMaterial } from 'three/webgpu';

import { solid } from '../modelling/surfaces.ts';
import { decode, develop } from '../shading/colour.ts';
import { skylight, sunColour, toSun, toWorld } from '../shading/daylight.ts';
import { hoverLight } from '../shading/highlight.ts';
import { ObjectValue } from '../shading/object-value.ts';
import type { SpreadShading } from './spread-shading.ts';

/** What a translucent spread is seen against, as a display colour. */
const BACKING = vec3(1, 0.93, 0.78);
/** It looks this thick where light comes through it, and on the side toward the window. */
const THICKNESS = { glowing: 0.2, deep: 0.62 } as const;
/** Skylight warms as it scatters inside, so that shade on a yellow spread is never olive. */
const SCATTERED = vec3(1.25, 1.02, 0.85);
const GRIDS_PER_WIDTH = 0.9;
/** What cold clouds a display colour toward, and what warmth multiplies it by. */
const CLOUDED = vec3(1, 0.99, 0.94);
const MELLOWED = vec3(1, 0.9, 0.5);

/** From -1, cold and stiff, to 1, warm and slack. */
export const softness = new ObjectValue();

/** Spread in bulk, on any shape that faces up. */
export function createDollopMaterial(spread: SpreadShading, position?: Node<'vec3'>): NodeMaterial {
  const [cold, warm] = [softness.node.negate().max(0), softness.node.max(0)];
  const onMaps = positionGeometry.xz.mul(GRIDS_PER_WIDTH);
  const streaks = texture(spread.maps.streaks, onMaps);
  const lumps = texture(spread.maps.lumps, onMaps);
  const slope = streaks.rg
    .sub(0.5)
    .mul(spread.ridges.mul(0.6))
    .add(lumps.rg.sub(0.5).mul(spread.lumps.mul(0.5).add(0.2)))
    .mul(softness.node.mul(-0.6).add(1));
  const vertexNormal = toWorld(normalGeometry);
  const normal = varying(vertexNormal)
    .add(vec3(slope.x, 0, slope.y))
    .normalize();

  // Light that enters on the window's side comes out on the other.
  const facing = normal.dot(toSun);
  const thickness = mix(THICKNESS.glowing, THICKNESS.deep, facing.smoothstep(0.15, 0.85));
  const body = spread.over(BACKING, thickness, streaks.a);
  const clouded = mix(body, CLOUDED, cold.mul(body.g.mul(0.4).add(0.14)));
  const colour = decode(clouded.mul(mix(vec3(1), MELLOWED, warm)));
  const sun = sunColour.mul(facing.mul(0.66).add(0.12).max(0));
  const lit = colour
    .mul(varying(skylight(vertexNormal).mul(SCATTERED)).add(sun))
    .add(spread.shine(normal).mul(softness.node.mul(0.9).add(1)));

  return solid(develop(lit.add(hoverLight(normal.y.mul(0.4)))), position);
}
