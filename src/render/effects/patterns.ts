import { mix, step, texture, vec2, vec3, vec4 } from 'three/tsl';
import { CircleGeometry, Mesh, type BufferGeometry, type Node } from 'three/webgpu';

import { bakeNoises } from '../baking/noise.ts';
import { layered } from '../modelling/surfaces.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';

/** A display colour already multiplied by its coverage, and that coverage. */
export type Film = Node<'vec4'>;
type Amount = Node<'float'>;

/** A level disc of radius 1. */
const DISC = new CircleGeometry(1, 48).rotateX(-Math.PI / 2);

const CLOUD_PIXELS = 128;
const cloudMap = bakeNoises(CLOUD_PIXELS, [4, 5, 32], 2, 'clouds');

/** Three unrelated noises about 0.5 that repeat every unit: two broad, and one fine in z. */
export function clouds(at: Node<'vec2'>): Node<'vec3'> {
  return texture(cloudMap, at).rgb;
}

export interface Bubbles {
  /** 1 within a bubble, on its wall, and where it mirrors the window. */
  readonly body: Amount;
  readonly wall: Amount;
  readonly glint: Amount;
}

/** Bubbles that swell and burst once or so in each unit of `clock`, in `share` of the unit cells. */
export function bubbles(at: Node<'vec2'>, clock: Amount, share: Amount): Bubbles {
  const cell = at.floor();
  const mixed = vec3(cell.x, cell.y, cell.x)
    .mul(vec3(0.1031, 0.103, 0.0973))
    .fract();
  const stirred = mixed.add(mixed.dot(mixed.yxz.add(33.33)));
  const chance = stirred.xxy.add(stirred.yzz).mul(stirred.zyx).fract();
  const fullRadius = chance.x.mul(0.28).add(0.2);
  const life = clock.mul(chance.y.mul(0.8).add(0.6)).add(chance.x.mul(17)).fract();
  const radius = fullRadius.mul(life.mul(0.65).add(0.35));
  const centre = chance.yz.sub(0.5).mul(fullRadius.mul(-2).add(1)).add(0.5);
  const within = at.fract().sub(centre).div(radius);
  const outward = within.length();
  const body = outward
    .smoothstep(0.8, 1)
    .oneMinus()
    .mul(step(chance.z.add(0.001), share));
  const glint = within.add(vec2(0.3, 0.3)).length().smoothstep(0.12, 0.4).oneMinus();
  return { body, wall: body.mul(outward.smoothstep(0.4, 0.85)), glint: glint.mul(body) };
}

/** Turns and scales a pattern's coordinates, so that two layers share no grid. */
export function skewed(at: Node<'vec2'>, scale: number): Node<'vec2'> {
  return vec2(at.dot(vec2(0.8, 0.6)), at.dot(vec2(-0.6, 0.8))).mul(scale);
}

/** Bright threads where two drifting noises cross, like light on a moving liquid. */
export function ripples(at: Node<'vec2'>, clock: Amount): Amount {
  const first = clouds(at.add(vec2(clock.mul(0.11), clock.mul(0.05)))).x;
  const second = clouds(at.sub(vec2(clock.mul(0.07), clock.mul(0.1)))).y;
  return first.sub(second).abs().smoothstep(0, 0.07).oneMinus().mul(first.smoothstep(0.3, 0.7));
}

export const CLEAR: Film = vec4(0);

/** Paints a display colour over a film. */
export function coat(under: Film, colour: Node<'vec3'>, coverage: Amount): Film {
  return mix(under, vec4(colour, 1), coverage.saturate());
}

export function filmMesh(film: Film, layer: number, shape: BufferGeometry = DISC): Mesh {
  return layered(shape, createOverlayMaterial(film.rgb, film.a), layer);
}
