import { float, mix, normalGeometry, varying, vec2 } from 'three/tsl';
import type { BufferGeometry, Node, NodeMaterial } from 'three/webgpu';

import { lathe } from '../modelling/shapes.ts';
import { sculpted } from '../modelling/vertices.ts';
import { foodMaterial } from './food-light.ts';
import { display } from './ramps.ts';

const RUNNY = { crown: display([255, 168, 14]), skirt: display([246, 122, 4]) } as const;
const HARD = { crown: display([252, 222, 132]), skirt: display([250, 232, 190]) } as const;
const RINGS = 9;

/** A dome of radius 1 on y = 0. A broken one has slumped, and run to one side. */
export function yolkGeometry(isBroken = false): BufferGeometry {
  const profile = Array.from({ length: RINGS + 1 }, (_, ring) => {
    const angle = (ring / RINGS) * (Math.PI / 2);
    return [Math.cos(angle), 0.62 * Math.sin(angle)] as const;
  });
  const dome = lathe(profile, 40);
  if (!isBroken) return dome;
  return sculpted(dome, (point) => {
    const bearing = Math.atan2(point.z, point.x);
    const tongue = 1.3 * Math.max(0, Math.cos(bearing - 0.6)) ** 10;
    const reach = 1.3 + tongue + 0.16 * Math.sin(3 * bearing) + 0.1 * Math.sin(5 * bearing + 1);
    point.set(point.x * reach, point.y * 0.3, point.z * reach);
  });
}

/** It pales and dulls as it sets, from 0 to 1. */
export function yolkMaterial(set: Node<'float'> = float(0)): NodeMaterial {
  const crown = varying(normalGeometry.y).smoothstep(0.3, 1);
  const [runny, hard] = [RUNNY, HARD].map((each) => mix(each.skirt, each.crown, crown));
  const firm = set.add(crown.oneMinus().mul(set).mul(0.6)).smoothstep(0.25, 0.95);
  return foodMaterial({
    colour: mix(runny!, hard!, firm),
    normal: normalGeometry,
    slope: vec2(0),
    gloss: mix(1.7, 0.15, firm),
    openness: float(1),
  });
}
