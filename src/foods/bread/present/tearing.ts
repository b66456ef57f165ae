import { mix, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import type { BreadSurface } from './bread-material.ts';
import type { Smears } from './smears.ts';
import type { WorkedFace } from './worked-face.ts';

/** From a difference in damage between texels to a tilt of the normal. */
const GOUGE_RELIEF = 3.5;
/** The toughness that gives way at the first damage, and at the most. Some crust always clings. */
const TEARS_THROUGH = { first: 0.16, worst: 0.78 } as const;
/** What freshly opened crumb's colour is multiplied by, in the light and under a lip. */
const FLOOR_TINT = { lit: vec3(0.98, 0.86, 0.66), shaded: vec3(0.28, 0.12, 0.035) } as const;

export interface TornSurface extends BreadSurface {
  /** 1 where the toasted skin is gone. */
  readonly open: Node<'float'>;
}

/** The skin of toast comes away in ragged patches, which join up as the damage grows. */
export function torn(bread: BreadSurface, face: WorkedFace, smears: Smears): TornSurface {
  const force = mix(TEARS_THROUGH.first, TEARS_THROUGH.worst, face.damage.max(1e-6).pow(0.42));
  const onFace = face.damage.smoothstep(0, 0.005).mul(bread.crustShare.oneMinus());
  const reach = force.sub(smears.streak.mul(0.14)).mul(onFace);
  const depth = reach.sub(smears.toughness.max(0.05));
  const open = depth.smoothstep(-0.015, 0.025);
  const underLip = smears.lipToughness.sub(reach).smoothstep(-0.09, 0.05);
  const shade = underLip.mul(0.9).max(depth.smoothstep(0.25, 0.8).mul(0.45));
  const floor = bread.rawCrumb.mul(mix(FLOOR_TINT.lit, FLOOR_TINT.shaded, shade));
  const ragged = bread.slope.mul(0.7).add(smears.lumpSlope.mul(0.7)).mul(open);
  const slope = bread.slope.add(ragged).sub(face.damageSlope.mul(GOUGE_RELIEF));
  return { ...bread, colour: mix(bread.colour, floor, open), slope, open };
}
