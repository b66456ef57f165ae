import { mix, positionGeometry, vec2 } from 'three/tsl';
import { Mesh, PlaneGeometry } from 'three/webgpu';

import { layered } from '../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../render/shading/overlay-material.ts';
import { itemValue } from '../../../render/food/cooked.ts';
import { display } from '../../../render/food/ramps.ts';

// Lengths are in grid widths.

const SIDE = 1.3;
const CLEARANCE = 0.004;
const REACH = { rested: 0.35, unrested: 0.46 } as const;
const THIN = display([226, 132, 48]);
const DEEP = display([132, 36, 16]);

/** What runs onto the plate from a carved steak: much more if it was cut with beads standing. */
export function createJuice(): Mesh {
  const beads = itemValue(({ item }) => item.beads);
  const point = positionGeometry.xz;
  const lobes = point.x.mul(13).add(1).sin().mul(point.y.mul(9).cos()).mul(0.04);
  const distance = point.sub(vec2(0, 0.06)).length().add(lobes);
  const depth = mix(REACH.rested, REACH.unrested, beads).sub(distance);
  const coverage = depth.smoothstep(0, 0.008).mul(depth.smoothstep(0, 0.06).mul(0.25).add(0.6));
  const colour = mix(THIN, DEEP, depth.smoothstep(0, 0.07));
  const plane = new PlaneGeometry(SIDE, SIDE).rotateX(-Math.PI / 2).translate(0, CLEARANCE, 0);
  return layered(plane, createOverlayMaterial(colour.mul(coverage), coverage), LAYER.shadows);
}
