import { mix, normalLocal, positionGeometry, reflect, varying, vec2, vec3 } from 'three/tsl';
import { type BufferGeometry, Mesh } from 'three/webgpu';

import { progress } from '../../../engine/math/scalar.ts';
import { CLEAR, clouds, coat, filmMesh } from '../../../render/effects/patterns.ts';
import { itemVector, type Portrait } from '../../../render/food/cooked.ts';
import { type Corner, lathe } from '../../../render/modelling/shapes.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';
import { toEye, toSun, toWorld } from '../../../render/shading/daylight.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import { RIM_PARTS } from '../../../sim/items/dish.ts';
import { DISH } from './dimensions.ts';

const FLUTES = 24;
const FLUTE_DEPTH = 0.028;
/** Strain starts to show at this share of the strain at which the glass ticks. */
const SHOWS_FROM = 0.5;
/** How far from the strained part its fringes reach, in slice widths. */
const FRINGE_REACH = { part: 0.42, floor: 1.1 } as const;

/** The turn about y from the right of the dish to a part of its rim. The floor's is the front. */
export function bearingOf(part: number): number {
  return part < RIM_PARTS ? (2 * Math.PI * part) / RIM_PARTS : -Math.PI / 2;
}

/** A shallow dish with a broad, fluted lip. */
function dishGeometry(): BufferGeometry {
  const { inside, outside, rimY, sugarY } = DISH;
  const profile: Corner[] = [
    [inside - 0.06, 0],
    [inside + 0.03, 0.01, 0.08],
    [inside + 0.05, rimY - 0.07, 0.04],
    [outside, rimY - 0.03, 0.015],
    [outside, rimY, 0.02],
    [inside + 0.01, rimY, 0.025],
    [inside, sugarY - 0.01],
  ];
  return sculpted(lathe(profile, 6 * FLUTES), (point) => {
    const { x, y, z } = point;
    const flute = Math.abs(Math.sin((FLUTES / 2) * Math.atan2(x, z))) - 1;
    const outward = progress(Math.hypot(x, z), inside + 0.01, outside);
    const scale = 1 + FLUTE_DEPTH * flute * Math.sqrt(outward);
    point.set(x * scale, y + 0.016 * flute * outward, z * scale);
  });
}

/** How strongly fringes show, how far crazing has spread, and how far the fringes reach. */
function strainShown({ strain, served }: Portrait): number[] {
  if (!strain || served) return [0, 0, 1];
  const { share, part, ticksFrom } = strain;
  return [
    progress(share, SHOWS_FROM * ticksFrom, 1),
    share < ticksFrom ? 0 : 0.35 + 0.5 * progress(share, ticksFrom, 1),
    part < RIM_PARTS ? FRINGE_REACH.part : FRINGE_REACH.floor,
  ];
}

function strainedAt({ strain }: Portrait): number[] {
  const part = strain?.part ?? RIM_PARTS;
  const radius = part < RIM_PARTS ? (DISH.inside + DISH.outside) / 2 : 0;
  return [radius * Math.cos(bearingOf(part)), -radius * Math.sin(bearingOf(part))];
}

/** Sea-green pressed glass. Strain shows in it as coloured fringes, and then as crazing. */
export function createGlass(): Mesh {
  const { x: strain, y: crazing, z: reach } = itemVector(strainShown);
  const normal = varying(toWorld(normalLocal)).normalize();
  const eye = varying(toEye);
  const grazing = normal.dot(eye).abs().oneMinus();
  const mirrored = reflect(eye.negate(), normal);
  const body = coat(CLEAR, vec3(0.5, 0.78, 0.76), grazing.mul(0.3).add(0.26));
  const edged = coat(body, vec3(0.1, 0.36, 0.4), grazing.smoothstep(0.3, 0.95).mul(0.5));

  const at = positionGeometry.xz;
  const nearness = at.distance(itemVector(strainedAt).xy).div(reach).oneMinus().max(0);
  const order = nearness.mul(strain.mul(16).add(6));
  const fringe = vec3(order, order, order.add(0.5))
    .cos()
    .mul(vec3(0.06, 0.28, 0.12))
    .add(vec3(0.94, 0.44, 0.14));
  const fringed = coat(
    edged,
    fringe,
    nearness.smoothstep(0, 0.45).mul(strain.max(0).sqrt()).mul(0.92),
  );
  const web = clouds(at.add(vec2(0, positionGeometry.y)).mul(1.7));
  const hairline = web.x.sub(web.y).abs().smoothstep(0.008, 0.035).oneMinus();
  const crazed = coat(fringed, vec3(1), hairline.mul(nearness.add(crazing).smoothstep(1, 1.2)));

  const sun = mirrored.dot(toSun).smoothstep(0.86, 0.96);
  const skylight = mirrored.dot(vec3(-0.3, 0.8, -0.52)).smoothstep(0.95, 0.99);
  const film = coat(crazed, vec3(1, 1, 0.97), mix(skylight.mul(0.55), 0.85, sun));
  return filmMesh(film, LAYER.halos, dishGeometry());
}
