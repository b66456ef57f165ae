import { vec3 } from 'three/tsl';
import type { Node, Object3D } from 'three/webgpu';

import { Spring } from '../easing.ts';
import { ObjectValue } from './object-value.ts';

const FADE_RATE_PER_SECOND = 24;

const strength = new ObjectValue();
const fades = new WeakMap<Object3D, Spring>();

/** Fades an object's hover light in or out, and returns its strength, 0..1. */
export function highlight(object: Object3D, isHovered: boolean, seconds: number): number {
  const fade = fades.get(object) ?? new Spring(FADE_RATE_PER_SECOND);
  fades.set(object, fade);
  const value = fade.follow(isHovered ? 1 : 0, seconds);
  strength.set(object, value);
  return value;
}

/** The light to add to a hovered object: mostly at its rim, which leaves its colour readable. */
export function hoverLight(grazing: Node<'float'>): Node<'vec3'> {
  const rim = grazing.mul(grazing).mul(0.42).add(0.025);
  return vec3(1, 0.8, 0.45).mul(rim.mul(strength.node));
}
