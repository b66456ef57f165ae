import { positionWorld, texture, uniform, vec2, vec3 } from 'three/tsl';
import { type DataTexture, type Mesh, type Node, Vector3 } from 'three/webgpu';

import { bakeTable, paintTexels } from './bake-texture.ts';
import {
  type Casters,
  castShadow,
  gatherCasters,
  type Receiver,
  toReceiverAxes,
} from './cast-shadow.ts';
import type { Raster } from './raster.ts';
import { smooth } from '../easing.ts';
import { decode } from '../shading/colour.ts';
import type { Daylight } from '../shading/daylight.ts';

/** What lights a surface, before any prop shades it. */
export interface Exposure {
  readonly daylight: Daylight;
  /** The shares of the sun and of the sky that reach a point. */
  sunAt(point: Vector3): number;
  skyAt(point: Vector3): number;
  /** Where props may cast shadows, if not everywhere. */
  isShadedAt?(point: Vector3): boolean;
}

const FINE_PIXELS_PER_WIDTH = 36;
/** A map is stretched up to this many times its width. A longer one grows instead, and is coarser. */
const MOST_STRETCH = 2;
const LONG_SHARE_OF_PIXELS = 0.6;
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

function hiddenSky(
  casters: readonly Casters[],
  receiver: Receiver,
  pixelsPerWidth: number,
): Raster {
  const views = Array.from({ length: SKY_RAYS }, (_, ray) => {
    const spread = Math.sqrt((ray + 0.5) / SKY_RAYS) * 0.94;
    const [cosine, sine] = [Math.cos(ray * GOLDEN_ANGLE), Math.sin(ray * GOLDEN_ANGLE)];
    const toSky = new Vector3(spread * cosine, spread * sine, Math.sqrt(1 - spread * spread));
    return castShadow(casters, receiver, toSky, pixelsPerWidth);
  });
  const hidden = views[0]!.map((_, pixel) => {
    let total = 0;
    for (const view of views) total += smooth(view.values[pixel]!, SKY_REACH, 0);
    return total / SKY_RAYS;
  });
  return hidden.blurred(1);
}

function hiddenSun(
  casters: readonly Casters[],
  receiver: Receiver,
  toSun: Vector3,
  pixelsPerWidth: number,
): Raster {
  const distances = castShadow(casters, receiver, toSun, pixelsPerWidth);
  const crispness = (distance: number): number => smooth(distance, SOFTEST_DISTANCE, 0);
  const crisp = distances.map(crispness).blurred(1);
  const soft = distances.map((far) => (far === Infinity ? 0 : 1 - crispness(far))).blurred(3);
  return crisp.map((value, pixel) => Math.min(value + soft.values[pixel]!, 1));
}

/** Daylight on one flat surface, with soft shadows baked in. */
export class Lightmap {
  /** The light at the fragment being shaded. */
  readonly light: Node<'vec3'>;
  private readonly width = uniform(1);
  private readonly slide = uniform(0);
  private readonly map: DataTexture;

  constructor(
    private readonly receiver: Receiver,
    private readonly pixelsPerWidth = FINE_PIXELS_PER_WIDTH,
    position: Node<'vec3'> = positionWorld,
  ) {
    const { origin, across, up, width, height } = receiver;
    const pixels = (widths: number): number => Math.round(widths * pixelsPerWidth);
    this.map = bakeTable(pixels(width), pixels(height), () => {});
    const offset = position.sub(vec3(origin));
    const onMap = vec2(offset.dot(vec3(across)).sub(this.slide), offset.dot(vec3(up))).div(
      vec2(this.width, height),
    );
    this.light = decode(texture(this.map, onMap.toVarying()).rgb).mul(BRIGHTEST);
  }

  /** The map is stretched over `litWidth` slice widths, from `slide` past the receiver's origin. */
  bake(
    meshes: readonly Mesh[],
    exposure: Exposure,
    litWidth = this.receiver.width,
    slide = 0,
  ): void {
    const { daylight } = exposure;
    const origin = this.receiver.origin.clone().addScaledVector(this.receiver.across, slide);
    const receiver = { ...this.receiver, origin, width: litWidth };
    this.slide.value = slide;
    this.width.value = litWidth;
    const isLong = litWidth > MOST_STRETCH * this.receiver.width;
    const pixelsPerWidth = this.pixelsPerWidth * (isLong ? LONG_SHARE_OF_PIXELS : 1);
    const width = Math.round(pixelsPerWidth * (isLong ? receiver : this.receiver).width);
    const height = Math.round(pixelsPerWidth * receiver.height);
    if (width !== this.map.image.width) this.map.dispose();
    Object.assign(this.map.image, { width, height });
    const casters = meshes.map((mesh) => gatherCasters(mesh, receiver));
    const toSun = toReceiverAxes(daylight.toSun.clone(), receiver);
    const skyShade = hiddenSky(casters, receiver, pixelsPerWidth / 2);
    const sunShade = hiddenSun(casters, receiver, toSun, pixelsPerWidth);
    const point = new Vector3();
    this.map.image.data = paintTexels(width, height, (texel, x, y) => {
      const u = (x + 0.5) / width;
      const v = (y + 0.5) / height;
      point.copy(receiver.origin).addScaledVector(receiver.across, u * receiver.width);
      point.addScaledVector(receiver.up, v * receiver.height);
      const shade = exposure.isShadedAt?.(point) === false ? 0 : 1;
      const open = 1 - shade * skyShade.sample(u, v);
      const sky = open * open * exposure.skyAt(point);
      // Dimming the sun as well beside each prop is what seats it on the surface.
      const unshaded = (1 - shade * sunShade.sample(u, v)) * Math.sqrt(open);
      const sun = unshaded * exposure.sunAt(point) * toSun.z;
      const channel = (index: 0 | 1 | 2): number => {
        const ambient = GLOOM[index] + (daylight.sky[index] - GLOOM[index]) * sky;
        return Math.sqrt((ambient + daylight.sun[index] * sun) / BRIGHTEST);
      };
      texel.r = channel(0);
      texel.g = channel(1);
      texel.b = channel(2);
    });
    this.map.needsUpdate = true;
  }
}
