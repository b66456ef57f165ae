import { vec3, vec4 } from 'three/tsl';
import type { Node } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { vignette } from './vignette.ts';

// Colours are decoded by squaring and encoded by a square root. That is close to sRGB's curve, far
// cheaper, and its own inverse: under a light of 1, a surface shows the colour it was given.

/** Display values above this roll off, so that sunlit yellows keep their hue and detail. */
const SHOULDER = 0.88;

export function decode(encoded: Node<'vec3'>): Node<'vec3'> {
  return encoded.mul(encoded);
}

export function linearChannels([red, green, blue]: Readonly<Rgb>): Rgb {
  return [(red / 255) ** 2, (green / 255) ** 2, (blue / 255) ** 2];
}

export function linearColour(srgb: Readonly<Rgb>): Node<'vec3'> {
  return vec3(...linearChannels(srgb));
}

/** Turns linear light into the opaque colour that goes on the canvas. */
export function develop(light: Node<'vec3'>): Node<'vec4'> {
  const encoded = light.max(0).sqrt().mul(vignette);
  const excess = encoded.sub(SHOULDER).clamp(0, 2 * (1 - SHOULDER));
  const rolledOff = excess.sub(excess.mul(excess).div(4 * (1 - SHOULDER)));
  return vec4(encoded.min(SHOULDER).add(rolledOff), 1);
}
