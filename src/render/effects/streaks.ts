import { mix, screenSize, uniform, uv, varying, vec2, vec3, vec4 } from 'three/tsl';
import { Group, type Mesh, type Node, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { flicker } from './flicker.ts';
import { Spring } from '../easing.ts';
import { across, along, strip, stripMesh } from './strips.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Frame } from '../stage-types.ts';
import { gustAcross, menace } from './gusts.ts';

// These are drawn on the picture itself, which runs from -1 to 1 each way.

const STREAK = { count: 26, length: 0.55, breadth: 0.011, crossingsPerSecond: 0.5 } as const;
const LITTER = { count: 22, size: 0.022, crossingsPerSecond: 0.36 } as const;
/** They start and end this far out, where none of them shows. */
const RUN = 1.6;
/** How much of a gust that will do no harm still shows. */
const BREEZE_OPACITY = 0.3;
const SHELTER_RATE_PER_SECOND = 8;

/** Where the air of this strip has got to, with `behind` taken off. Each crossing takes a new lane. */
function airborne(crossingsPerSecond: number, behind: Node<'float'>): Node<'vec2'> {
  const clock = flicker.mul(strip.y.mul(0.5).add(0.8).mul(crossingsPerSecond)).add(strip.z);
  const x = mix(-RUN, RUN, clock.fract()).sub(behind);
  const lane = strip.x.add(clock.floor().mul(0.382)).fract().mul(1.9).sub(0.95);
  return vec2(x, x.mul(4).add(strip.y.mul(30)).sin().mul(0.035).add(x.mul(0.05)).add(lane));
}

/** The wind made visible. A gust crosses the picture from the left, and reaches the fire last. */
export class Streaks {
  readonly root = new Group();
  private readonly sheltered = uniform(0);
  private readonly shelter = new Spring(SHELTER_RATE_PER_SECOND);

  constructor(litter: Rgb) {
    this.root.add(this.lines(), this.litter(litter));
  }

  update(_state: unknown, { kitchen, shot, seconds }: Frame): void {
    this.root.visible = shot === 'station';
    this.sheltered.value = this.shelter.follow(Number(kitchen.env.sheltered), seconds);
  }

  /** 0 in the lee of the windbreak, and 1 in the open. */
  private exposure(at: Node<'vec2'>): Node<'float'> {
    const open = at.x.smoothstep(-0.7, -0.45).oneMinus().max(at.y.smoothstep(0.6, 0.8));
    return mix(1, open, this.sheltered);
  }

  private lines(): Mesh {
    const at = airborne(STREAK.crossingsPerSecond, along.mul(STREAK.length));
    const gust = gustAcross(at.x);
    const breeze = gust.mul(BREEZE_OPACITY).mul(strip.y.step(0.6));
    const strength = varying(menace(gust).mul(0.8).max(breeze).mul(this.exposure(at)));
    const taper = along.max(0).sqrt().mul(along.oneMinus()).mul(2.6);
    const coverage = across.abs().smoothstep(0.1, 0.5).oneMinus().mul(strength);
    const corner = at.add(vec2(0, across.mul(taper).mul(STREAK.breadth * 2)));
    return onPicture(corner, vec3(1), coverage, STREAK.count, 14);
  }

  private litter(colour: Rgb): Mesh {
    const corner = uv().sub(0.5);
    const at = airborne(LITTER.crossingsPerSecond, strip.x.mul(0.3));
    const tumble = flicker.mul(9).add(strip.z.mul(50));
    const [cos, sin] = [tumble.cos(), tumble.sin()];
    const leaf = corner.mul(vec2(0.9, 2)).mul(menace(gustAcross(at.x)).mul(this.exposure(at)));
    const turned = vec2(leaf.dot(vec2(cos, sin)), leaf.dot(vec2(sin.negate(), cos)));
    const round = turned.mul(vec2(screenSize.y.div(screenSize.x), 1)).mul(LITTER.size);
    const coverage = corner.x.abs().add(corner.y.pow2().mul(2)).smoothstep(0.4, 0.5).oneMinus();
    const light = uniform(new Vector3(...colour).divideScalar(255)).mul(
      corner.x.step(0).mul(0.2).add(0.8),
    );
    return onPicture(at.add(round), light, coverage, LITTER.count, 1);
  }
}

function onPicture(
  corner: Node<'vec2'>,
  light: Node<'vec3'>,
  coverage: Node<'float'>,
  count: number,
  segments: number,
): Mesh {
  const material = createOverlayMaterial(light.mul(coverage), coverage);
  material.vertexNode = vec4(corner, 0.5, 1);
  material.depthTest = false;
  return stripMesh(material, count, segments, LAYER.haze);
}
