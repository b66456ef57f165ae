// A tumbler, and the juice that stands in it. Lengths are in its grid's widths.
import {
  float,
  mix,
  normalLocal,
  positionGeometry,
  reflect,
  texture,
  varying,
  vec2,
  vec3,
} from 'three/tsl';
import {
  type BufferGeometry,
  DoubleSide,
  type Mesh,
  type Node,
  type NodeMaterial,
} from 'three/webgpu';

import { lerp } from '../../../engine/math/scalar.ts';
import { PITH, ripened } from '../../../render/citrus/materials.ts';
import { bubbles, CLEAR, coat, filmMesh } from '../../../render/effects/patterns.ts';
import { itemValue } from '../../../render/food/cooked.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { glazed } from '../../../render/modelling/finishes.ts';
import { assemble, part } from '../../../render/modelling/parts.ts';
import { type Corner, lathe, sleeve } from '../../../render/modelling/shapes.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';
import { toEye, toSun, toWorld } from '../../../render/shading/daylight.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import { bitternessOf, fullnessOf } from '../../../sim/items/drink.ts';

/** The radii are inside it. */
export const GLASS = {
  foot: 0.265,
  mouth: 0.355,
  wall: 0.022,
  floorY: 0.08,
  brimY: 0.93,
  rimY: 0.98,
};
const FACETS = 12;
/** The bitterness at which juice is as cloudy as it gets. */
const CLOUDIEST = 0.07;

export function levelAt(fullness: number): number {
  return lerp(GLASS.floorY, GLASS.brimY, fullness);
}

export function radiusAt(fullness: number): number {
  return lerp(GLASS.foot, GLASS.mouth, fullness);
}

/** A café tumbler, faceted below and smooth at the lip. */
function tumblerGeometry(): BufferGeometry {
  const { foot, mouth, wall, rimY } = GLASS;
  const side = Array.from({ length: 9 }, (_, step): Corner => {
    const share = (step + 1) / 10;
    return [lerp(foot, mouth, share) + wall, share * rimY];
  });
  const profile: Corner[] = [
    [0, 0.004],
    [foot + wall, 0.004, 0.02],
    ...side,
    [mouth + wall + 0.004, rimY, 0.012],
    [mouth, rimY, 0.012],
    [mouth - 0.003, rimY - 0.05],
  ];
  return sculpted(lathe(profile, 6 * FACETS), (point) => {
    const cut = Math.abs(Math.sin((FACETS / 2) * Math.atan2(point.x, point.z)));
    const scale = 1 - 0.035 * cut * Number(point.y < 0.62 * rimY);
    point.set(point.x * scale, point.y, point.z * scale);
  });
}

/** Clear glass shows by its edges, its heavy foot, and the window in it. */
export function createTumbler(): Mesh {
  const normal = varying(toWorld(normalLocal)).normalize();
  const eye = varying(toEye);
  const grazing = normal.dot(eye).abs().oneMinus();
  const mirrored = reflect(eye.negate(), normal);
  const { y } = positionGeometry;
  const heavy = y.smoothstep(0.6 * GLASS.floorY, GLASS.floorY).oneMinus();
  const lip = y.smoothstep(GLASS.rimY - 0.03, GLASS.rimY - 0.005);
  const body = coat(
    CLEAR,
    vec3(0.86, 0.95, 0.95),
    grazing.pow4().mul(0.6).add(heavy.mul(0.25)).add(0.05),
  );
  const edged = coat(body, vec3(0.3, 0.42, 0.44), grazing.smoothstep(0.8, 1).mul(0.4));
  const window = mirrored.xz.normalize().dot(toSun.xz.normalize()).smoothstep(0.93, 0.975);
  const shine = window.mul(y.smoothstep(0.1, 0.5)).mul(0.4).add(lip.mul(0.45));
  const tumbler = filmMesh(coat(edged, vec3(1, 1, 0.98), shine), LAYER.glass, tumblerGeometry());
  Object.assign(tumbler.material, { side: DoubleSide, forceSinglePass: true });
  return tumbler;
}

/** Of unit radius and height. Its material fits it to the glass. */
export function juiceGeometry(): BufferGeometry {
  return lathe(
    [
      [0, 0],
      [1, 0],
      [1, 0.02],
      [1, 0.97],
      [1, 1],
      [0.97, 1],
      [0.9, 0.992],
      [0, 0.992],
    ],
    48,
  );
}

/** Bright and flecked with pulp, under a ring of bubbles. Pith turns it pale and dull, and floats in white shreds. */
export function juiceMaterial(flesh: Node<'vec3'>): NodeMaterial {
  const fullness = itemValue(({ item, food }) => fullnessOf(item, food));
  const cloud = itemValue(({ item }) => Math.min(bitternessOf(item) / CLOUDIEST, 1));
  const share = positionGeometry.y.mul(fullness);
  const across = positionGeometry.xz.mul(mix(GLASS.foot, GLASS.mouth, share));
  const y = mix(GLASS.floorY, GLASS.brimY, share);

  const isTop = normalLocal.y.smoothstep(0.5, 0.9);
  const at = across.add(vec2(y.mul(0.7), y).mul(isTop.oneMinus()));
  const pulp = texture(mottleMap(), at.mul(0.9));
  const deep = ripened(flesh)
    .max(0)
    .pow(vec3(positionGeometry.y.mul(-0.25).add(1.3)));
  const flecked = mix(deep, PITH, pulp.a.smoothstep(0.62, 0.8).mul(0.2));
  const cloudy = mix(flecked, vec3(0.9, 0.85, 0.68), cloud.mul(0.6));
  const shreds = mix(pulp.r, pulp.a, 0.6)
    .add(isTop.mul(0.06).add(0.3).mul(cloud))
    .smoothstep(0.86, 0.93);
  const edge = positionGeometry.xz.length().add(pulp.r.sub(0.5).mul(0.5)).smoothstep(0.74, 0.95);
  const head = fullness.sub(share).smoothstep(0.008, 0.035).oneMinus();
  const froth = bubbles(at.mul(34), float(0.6), edge.mul(0.9).add(0.04));
  const foam = head.mul(edge.mul(0.42).add(froth.wall.mul(0.3)).add(froth.glint.mul(0.5)));
  const material = foodMaterial({
    colour: mix(cloudy, PITH, shreds.mul(cloud.smoothstep(0.05, 0.2)).max(foam).saturate()),
    // Light goes right through it, so its sides are nearly as bright as its top.
    normal: mix(normalLocal, vec3(0, 1, 0), 0.6).normalize(),
    slope: pulp.gb.sub(0.5).mul(isTop).mul(0.12),
    gloss: isTop.mul(cloud.mul(-0.7).add(0.8)),
    openness: float(1),
  });
  material.positionNode = vec3(across.x, y, across.y);
  return material;
}

/** A paper straw that stands on the origin. */
export function strawGeometry(): BufferGeometry {
  const [bands, length] = [13, 1.22];
  return assemble(
    Array.from({ length: bands }, (_, band) =>
      part(
        sleeve(0.026, (band * length) / bands, ((band + 1) * length) / bands, 10),
        glazed(band % 2 === 0 ? [250, 246, 236] : [44, 128, 132]),
      ),
    ),
  );
}
