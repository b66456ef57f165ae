import { positionWorld, texture, uniform, vec2, vec3 } from 'three/tsl';
import { type DataTexture, type Mesh, type Node, Vector3 } from 'three/webgpu';

import { bakeTable, paintTexels } from '../baking/bake-texture.ts';
import {
  type Casters,
  castShadow,
  gatherCasters,
  type Receiver,
  toReceiverAxes,
} from '../baking/cast-shadow.ts';
import type { Raster } from '../baking/raster.ts';
import { smooth } from '../easing.ts';
import { decode } from '../shading/colour.ts';
import { SKY_LIGHT, SUN_LIGHT, TO_SUN } from '../shading/daylight.ts';
import { sunbeam } from './sunbeam.ts';

const SUN_PIXELS_PER_WIDTH = 36;
const SKY_PIXELS_PER_WIDTH = 18;
const SKY_RAYS = 14;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A caster this many slice widths away no longer hides the sky. */
const SKY_REACH = 2.2;
/** A shadow is at its softest this many slice widths from its caster. */
const SOFTEST_DISTANCE = 1.6;
/** The light that a full texel stands for. */
const BRIGHTEST = 1.4;
/** Light bounced from prop to prop, which keeps the deepest shade warm. */
const GLOOM = [0.17, 0.125, 0.095] as const;

function hiddenSky(casters: readonly Casters[], receiver: Receiver): Raster {
  const views = Array.from({ length: SKY_RAYS }, (_, ray) => {
    const spread = Math.sqrt((ray + 0.5) / SKY_RAYS) * 0.94;
    const [cosine, sine] = [Math.cos(ray * GOLDEN_ANGLE), Math.sin(ray * GOLDEN_ANGLE)];
    const toSky = new Vector3(spread * cosine, spread * sine, Math.sqrt(1 - spread * spread));
    return castShadow(casters, receiver, toSky, SKY_PIXELS_PER_WIDTH);
  });
  const hidden = views[0]!.map((_, pixel) => {
    let total = 0;
    for (const view of views) total += smooth(view.values[pixel]!, SKY_REACH, 0);
    return total / SKY_RAYS;
  });
  return hidden.blurred(1);
}

function hiddenSun(casters: readonly Casters[], receiver: Receiver, toSun: Vector3): Raster {
  const distances = castShadow(casters, receiver, toSun, SUN_PIXELS_PER_WIDTH);
  const crispness = (distance: number): number => smooth(distance, SOFTEST_DISTANCE, 0);
  const crisp = distances.map(crispness).blurred(1);
  const soft = distances.map((far) => (far === Infinity ? 0 : 1 - crispness(far))).blurred(3);
  return crisp.map((value, pixel) => Math.min(value + soft.values[pixel]!, 1));
}

/** Daylight on one flat surface, with the window's pattern and soft shadows baked in. */
export class Lightmap {
  /** The light at the fragment being shaded. */
  readonly light: Node<'vec3'>;
  private readonly receiver: Receiver;
  private readonly width = uniform(1);
  private readonly map: DataTexture;

  constructor(receiver: Receiver) {
    const { origin, across, up, width, height } = receiver;
    const pixels = (widths: number): number => Math.round(widths * SUN_PIXELS_PER_WIDTH);
    this.receiver = receiver;
    this.map = bakeTable(pixels(width), pixels(height), () => {});
    const offset = positionWorld.sub(vec3(origin));
    const onMap = vec2(offset.dot(vec3(across)), offset.dot(vec3(up))).div(
      vec2(this.width, height),
    );
    this.light = decode(texture(this.map, onMap.toVarying()).rgb).mul(BRIGHTEST);
  }

  /** The map is stretched over `litWidth` slice widths, so a longer kitchen has softer shadows. */
  bake(meshes: readonly Mesh[], sunlitXs: readonly number[], litWidth: number): void {
    const receiver = { ...this.receiver, width: litWidth };
    this.width.value = litWidth;
    const { width, height } = this.map.image;
    const casters = meshes.map((mesh) => gatherCasters(mesh, receiver));
    const toSun = toReceiverAxes(TO_SUN.clone(), receiver);
    const skyShade = hiddenSky(casters, receiver);
    const sunShade = hiddenSun(casters, receiver, toSun);
    const point = new Vector3();
    this.map.image.data = paintTexels(width, height, (texel, x, y) => {
      const u = (x + 0.5) / width;
      const v = (y + 0.5) / height;
      point.copy(receiver.origin).addScaledVector(receiver.across, u * receiver.width);
      point.addScaledVector(receiver.up, v * receiver.height);
      // Wall and worktop shade each other along the corner where they meet.
      const corner = 1 - 0.3 * smooth(v * receiver.height, 0.7, -0.3);
      const open = 1 - skyShade.sample(u, v);
      const sky = open * open * corner;
      // Dimming the sun as well beside each prop is what seats it on the surface.
      const unshaded = (1 - sunShade.sample(u, v)) * Math.sqrt(open);
      const sun = unshaded * sunbeam(point, sunlitXs) * toSun.z;
      const channel = (index: 0 | 1 | 2): number => {
        const ambient = GLOOM[index] + (SKY_LIGHT[index] - GLOOM[index]) * sky;
        return Math.sqrt((ambient + SUN_LIGHT[index] * sun) / BRIGHTEST);
      };
      texel.r = channel(0);
      texel.g = channel(1);
      texel.b = channel(2);
    });
    this.map.needsUpdate = true;
  }
}
