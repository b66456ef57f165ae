import {
  cameraPosition,
  mix,
  modelWorldMatrix,
  positionWorld,
  renderGroup,
  uniform,
  vec4,
} from 'three/tsl';
import { type Node, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';

/**
 * A place's light. Sun and sky add up to about 1 on a face that is level or toward the cook, so
 * toast shows the same colour in the slot, on the plate and on the ticket.
 */
export interface Daylight {
  readonly toSun: Vector3;
  readonly sun: Rgb;
  readonly sky: Rgb;
  /** What the worktop throws back up. */
  readonly bounce: Rgb;
}

/** Morning sun, through a window behind the cook's left shoulder. */
export const KITCHEN_LIGHT: Daylight = {
  toSun: new Vector3(-0.64, 0.58, 0.5).normalize(),
  sun: [0.98, 0.87, 0.68],
  sky: [0.5, 0.51, 0.55],
  bounce: [0.52, 0.42, 0.33],
};

const shining = {
  toSun: new Vector3(),
  sun: new Vector3(),
  sky: new Vector3(),
  bounce: new Vector3(),
};

/** Lights every material for a place. */
export function setDaylight(light: Daylight): void {
  shining.toSun.copy(light.toSun);
  for (const colour of ['sun', 'sky', 'bounce'] as const) shining[colour].set(...light[colour]);
}

export const toSun: Node<'vec3'> = uniform(shining.toSun).setGroup(renderGroup);
export const sunColour: Node<'vec3'> = uniform(shining.sun).setGroup(renderGroup);
const skyColour: Node<'vec3'> = uniform(shining.sky).setGroup(renderGroup);
const bounceColour: Node<'vec3'> = uniform(shining.bounce).setGroup(renderGroup);
export const toEye: Node<'vec3'> = cameraPosition.sub(positionWorld).normalize();

/** Carries a direction out of the model's axes. Nothing is scaled unevenly enough to skew it. */
export function toWorld(direction: Node<'vec3'>): Node<'vec3'> {
  return modelWorldMatrix.mul(vec4(direction, 0)).xyz.normalize();
}

export function sunlight(normal: Node<'vec3'>): Node<'vec3'> {
  return sunColour.mul(normal.dot(toSun).max(0));
}

export function skylight(normal: Node<'vec3'>): Node<'vec3'> {
  const skyShare = normal.y.mul(0.5).add(0.65).min(1);
  const windowSide = normal.dot(toSun).min(0).mul(0.35).add(1);
  return mix(bounceColour, skyColour, skyShare).mul(windowSide);
}
