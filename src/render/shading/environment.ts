import { texture } from 'three/tsl';
import {
  Color,
  type DataTexture,
  LinearMipmapNearestFilter,
  type Node,
  Vector3,
} from 'three/webgpu';

import { bakePattern, paintTexels } from '../baking/bake-texture.ts';
import { smooth } from '../easing.ts';
import { decode } from './colour.ts';
import { KITCHEN_LIGHT } from './daylight.ts';

const SIZE = 128;
/** The light that a full texel stands for. */
const BRIGHTEST = 9;
const ROUGHEST_MIP_LEVEL = 4.5;

const WORKTOP = new Color(0.6, 0.46, 0.34);
const FAR_ROOM = new Color(0.1, 0.08, 0.07);
const CEILING = new Color(0.95, 0.9, 0.82);
const TILES = new Color(0.42, 0.47, 0.45);
const WINDOW = new Color(9, 8.4, 7.2);
const SHEEN = new Color(1, 0.9, 0.78);
const DOORWAY = new Color(2.2, 2.4, 2.8);

/** 1 within `reach` of `centre`, with a soft edge. */
function band(value: number, centre: number, reach: number): number {
  return smooth(Math.abs(value - centre), reach + 0.03, reach - 0.03);
}

/** The kitchen as a polished thing on the worktop sees it. */
export function kitchenSurroundings(direction: Vector3): Color {
  const bearing = Math.atan2(direction.x, direction.z);
  const sunBearing = Math.atan2(KITCHEN_LIGHT.toSun.x, KITCHEN_LIGHT.toSun.z);
  const frame = band(bearing, sunBearing, 0.46) * band(direction.y, 0.48, 0.3);
  const bars = Math.max(band(bearing, sunBearing, 0.03), band(direction.y, 0.5, 0.02));
  return FAR_ROOM.clone()
    .lerp(CEILING, smooth(direction.y, 0.02, 0.55))
    .lerp(TILES, smooth(direction.z, -0.25, -0.6) * smooth(direction.y, 0.6, 0.25))
    .lerp(WORKTOP, smooth(direction.y, -0.1, -0.3))
    .lerp(
      SHEEN,
      smooth(Math.abs(bearing + direction.y + 0.5), 0.3, 0) * smooth(direction.y, -0.1, -0.3),
    )
    .lerp(DOORWAY, band(bearing, 1.25, 0.2) * band(direction.y, 0.25, 0.4))
    .lerp(WINDOW, frame * (1 - bars));
}

export function createEnvironment(): DataTexture {
  const environment = bakePattern(SIZE, () => {});
  // A finish has one roughness all over, so there is nothing to gain by blending two levels.
  environment.minFilter = LinearMipmapNearestFilter;
  return environment;
}

/** A mirror-ball picture taken from the cook's side, which needs no trigonometry to look up. */
export function paintEnvironment(
  environment: DataTexture,
  lightFrom: (direction: Vector3) => Color,
): void {
  environment.image.data = paintTexels(SIZE, SIZE, (texel, x, y) => {
    const across = (2 * x + 1) / SIZE - 1;
    const up = (2 * y + 1) / SIZE - 1;
    const ballNormal = new Vector3(across, up, Math.sqrt(Math.max(1 - across ** 2 - up ** 2, 0)));
    const light = lightFrom(new Vector3(0, 0, -1).reflect(ballNormal));
    texel.r = Math.sqrt(light.r / BRIGHTEST);
    texel.g = Math.sqrt(light.g / BRIGHTEST);
    texel.b = Math.sqrt(light.b / BRIGHTEST);
  });
  environment.needsUpdate = true;
}

export function reflectedLight(
  environment: DataTexture,
  direction: Node<'vec3'>,
  roughness: Node<'float'>,
): Node<'vec3'> {
  const onBall = direction.xy.mul(direction.z.mul(8).add(8.01).max(0.01).inverseSqrt()).add(0.5);
  const encoded = texture(environment, onBall).level(roughness.mul(ROUGHEST_MIP_LEVEL));
  return decode(encoded.rgb).mul(BRIGHTEST);
}
