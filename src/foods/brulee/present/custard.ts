import {
  float,
  mix,
  normalLocal,
  positionGeometry,
  positionLocal,
  texture,
  varying,
  vec2,
} from 'three/tsl';
import type { BufferGeometry, NodeMaterial } from 'three/webgpu';

import { smooth } from '../../../render/easing.ts';
import { foodMaterial } from '../../../render/food/food-light.ts';
import { mottleMap } from '../../../render/food/mottle.ts';
import { display } from '../../../render/food/ramps.ts';
import { withPoses } from '../../../render/modelling/morph.ts';
import { type Corner, ellipsoid, lathe } from '../../../render/modelling/shapes.ts';
import { sculpted } from '../../../render/modelling/vertices.ts';
import { CRUST_THICKNESS, DISH, SPOONFUL } from './dimensions.ts';

const TOP_Y = DISH.sugarY - CRUST_THICKNESS;
const TOP_RINGS = 30;
const HOLLOW_DEPTH = 0.11;
const CUSTARD = { lit: [255, 234, 164], deep: [250, 206, 104] } as const;
const VANILLA = display([58, 36, 22]);

function body(hollowDepth: number): BufferGeometry {
  const top = Array.from({ length: TOP_RINGS + 1 }, (_, ring): Corner => [
    DISH.inside * (1 - ring / TOP_RINGS),
    TOP_Y,
  ]);
  const geometry = lathe(
    [
      [DISH.inside - 0.07, DISH.floorY],
      [DISH.inside - 0.01, DISH.floorY + 0.06],
      [DISH.inside, TOP_Y - 0.005],
      ...top,
    ],
    64,
  );
  return sculpted(geometry, (point) => {
    const [x, z] = [point.x - SPOONFUL.x, point.z - SPOONFUL.z];
    const scooped = smooth(Math.hypot(x, z), 1.35 * SPOONFUL.radius, 0.2 * SPOONFUL.radius);
    const ridges = 1 + 0.07 * Math.sin(60 * (z + 0.4 * x));
    point.y -= hollowDepth * scooped * ridges;
  });
}

/** The custard in the dish, which can be blended into one with a spoonful gone. */
export function custardGeometry(): BufferGeometry {
  return withPoses(body(0), body(HOLLOW_DEPTH));
}

/** That spoonful, where it lies before it is lifted. */
export function spoonfulGeometry(): BufferGeometry {
  const { x, z, radius } = SPOONFUL;
  return ellipsoid([1.12 * radius, 0.06, 0.92 * radius], 20).translate(x, TOP_Y - 0.05, z);
}

/** Set cream, flecked with vanilla. */
export function createCustardMaterial(): NodeMaterial {
  const { x, y, z } = positionGeometry;
  const mottle = texture(mottleMap(), vec2(x, z.add(y)).mul(1.3));
  const depth = varying(positionLocal.y.smoothstep(0.06, TOP_Y).oneMinus());
  const hollow = varying(
    positionGeometry.y
      .sub(positionLocal.y)
      .div(HOLLOW_DEPTH)
      .mul(normalLocal.z.add(normalLocal.x).mul(0.9).add(0.35))
      .saturate(),
  );
  const cream = mix(display(CUSTARD.lit), display(CUSTARD.deep), depth.mul(0.8));
  return foodMaterial({
    colour: mix(cream, VANILLA, mottle.a.smoothstep(0.83, 0.88)),
    normal: normalLocal,
    slope: mottle.gb.sub(0.5).mul(0.2),
    gloss: float(0.6),
    openness: hollow.mul(-0.42).add(1),
  });
}
