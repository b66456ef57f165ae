import { mix, texture, vec2, vec3 } from 'three/tsl';
import {
  Color,
  type DataTexture,
  Mesh,
  PlaneGeometry,
  RepeatWrapping,
  type Vector3,
} from 'three/webgpu';

import type { Rgb } from '../../../../engine/math/ramp.ts';
import { randomStream } from '../../../../engine/math/random.ts';
import { bakeTable } from '../../../../render/baking/bake-texture.ts';
import { noise } from '../../../../render/baking/noise.ts';
import { Raster } from '../../../../render/baking/raster.ts';
import { smooth } from '../../../../render/easing.ts';
import { flicker } from '../../../../render/effects/flicker.ts';
import { display } from '../../../../render/food/ramps.ts';
import { layered, solid } from '../../../../render/modelling/surfaces.ts';
import { decode, develop, linearChannels } from '../../../../render/shading/colour.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { bent } from './land.ts';
import { onLand } from './scenery-material.ts';
import type { SiteLook, Sky } from './site-look.ts';

export const SKY_Z = -700;
/** The stretch of sky that the clouds' texture covers, in slice widths and in pixels. */
const CLOUDS = { width: 840, height: 315, across: 1024, up: 384 } as const;
const DRIFT_PER_SECOND = 1.6;
const PUFFS = 16;
const SUN_DISC = new Color(9, 8.4, 7.2);

/** Heaps of round puffs on flat bases. Red is how much they hide, and green how sunlit they are. */
function bakeClouds(count: number): DataTexture {
  const random = randomStream(count, 'clouds');
  const bulk = new Raster(CLOUDS.across, CLOUDS.up);
  const lit = new Raster(CLOUDS.across, CLOUDS.up);
  for (let cloud = 0; cloud < count; cloud++) {
    // They crowd toward the horizon, where they are further off and smaller.
    const base = 14 + 260 * random.between(0, 1) ** 2.4;
    const size = (9 + 0.13 * base) * random.between(0.8, 1.3);
    const middle = (CLOUDS.across * (cloud + random.between(0, 1))) / count;
    for (let puff = 0; puff < PUFFS; puff++) {
      const offset = random.between(-1, 1);
      const radius = size * (1 - 0.6 * Math.abs(offset)) * random.between(0.6, 1);
      const centreX = Math.round(middle + 2.8 * size * offset);
      const centreY = base + radius * random.between(0.1, 1);
      for (let y = Math.floor(base) - 2; y < centreY + radius; y++) {
        for (let x = centreX - Math.ceil(1.3 * radius); x < centreX + 1.3 * radius; x++) {
          const inside = 1 - Math.hypot((x - centreX) / 1.3, y - centreY) / radius;
          const pixel = bulk.wrap(x, y);
          const here = inside * smooth(y, base - 2, base + 4);
          if (here <= bulk.values[pixel]!) continue;
          bulk.values[pixel] = here;
          lit.values[pixel] = (y - base) / size + (0.25 * (centreX - x)) / radius;
        }
      }
    }
  }
  const tatters = noise(256, [32, 40], 2, random);
  const softLight = lit.blurred(1);
  const clouds = bakeTable(CLOUDS.across, CLOUDS.up, (texel, x, y) => {
    const tatter = tatters.at(x, y);
    texel.r = smooth(bulk.at(x, y) * (1 + 0.5 * tatter), 0.04, 0.3);
    texel.g = smooth(softLight.at(x, y) + 0.12 * tatter, -0.1, 0.8);
  });
  clouds.wrapS = RepeatWrapping;
  return clouds;
}

export function createSky({ horizon, overhead, cloudShade, clouds }: Sky): Mesh {
  const drifted = onLand.x.sub(flicker.mul(DRIFT_PER_SECOND));
  const at = vec2(drifted.div(CLOUDS.width), onLand.y.div(CLOUDS.height));
  const cloud = texture(bakeClouds(clouds), at);
  const height = at.y.max(0);
  const clear = mix(display(horizon), display(overhead), height.div(height.add(0.13)));
  const vapour = mix(display(cloudShade), vec3(1.06, 1.04, 1), cloud.g);
  const material = solid(develop(decode(mix(clear, vapour, cloud.r.mul(0.94)))));
  const backcloth = new PlaneGeometry(-4 * SKY_Z, -SKY_Z).translate(0, -0.45 * SKY_Z, SKY_Z);
  return layered(bent(backcloth), material, LAYER.room + 0.5);
}

/** The place as a polished thing on its table sees it. */
export function openAir({ sky, earth, planks, daylight }: SiteLook, direction: Vector3): Color {
  const light = (colour: Rgb): Color => new Color(...linearChannels(colour));
  // Shade and trees all round the horizon give metal the dark band that makes it read as metal.
  return light(earth)
    .multiplyScalar(0.4)
    .lerp(light(planks[0]!), smooth(direction.y, -0.15, -0.4))
    .lerp(light(sky.horizon).addScalar(0.2), smooth(direction.y, 0.05, 0.25))
    .lerp(light(sky.overhead).addScalar(0.35), smooth(direction.y, 0.3, 0.9))
    .lerp(SUN_DISC, smooth(direction.dot(daylight.toSun), 0.93, 0.98));
}
