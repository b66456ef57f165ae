import { cameraPosition, mix, modelWorldMatrix, positionWorld, vec3, vec4 } from 'three/tsl';
import { type Node, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../content/looks.ts';

// Sun and sky add up to about 1 on a face that is level or toward the cook, so toast shows the
// same colour in the slot, on the plate and on the ticket.

/** Morning sun, through a window behind the cook's left shoulder. */
export const TO_SUN = new Vector3(-0.64, 0.58, 0.5).normalize();
export const SUN_LIGHT: Rgb = [0.98, 0.87, 0.68];
export const SKY_LIGHT: Rgb = [0.5, 0.51, 0.55];
/** What the worktop throws back up. */
const BOUNCE_LIGHT: Rgb = [0.52, 0.42, 0.33];

export const toSun: Node<'vec3'> = vec3(TO_SUN.x, TO_SUN.y, TO_SUN.z);
export const toEye: Node<'vec3'> = cameraPosition.sub(positionWorld).normalize();

/** Carries a direction out of the model's axes. Nothing is scaled unevenly enough to skew it. */
export function toWorld(direction: Node<'vec3'>): Node<'vec3'> {
  return modelWorldMatrix.mul(vec4(direction, 0)).xyz.normalize();
}

export function sunlight(normal: Node<'vec3'>): Node<'vec3'> {
  return vec3(...SUN_LIGHT).mul(normal.dot(toSun).max(0));
}

export function skylight(normal: Node<'vec3'>): Node<'vec3'> {
  const skyShare = normal.y.mul(0.5).add(0.65).min(1);
  const windowSide = normal.dot(toSun).min(0).mul(0.35).add(1);
  return mix(vec3(...BOUNCE_LIGHT), vec3(...SKY_LIGHT), skyShare).mul(windowSide);
}
