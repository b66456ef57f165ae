import { normalLocal, reflect, varying, vec3 } from 'three/tsl';
import type { Node, NodeMaterial } from 'three/webgpu';

import { toEye, toSun, toWorld } from '../../../../render/shading/daylight.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';

/** Thin clear glass, which shows by its edges and a glint. `mist` clouds it, 0..1. */
export function createGlassMaterial(mist: Node<'float'>): NodeMaterial {
  const normal = varying(toWorld(normalLocal)).normalize();
  const eye = varying(toEye);
  const grazing = normal.dot(eye).abs().oneMinus();
  const glint = reflect(eye.negate(), normal).dot(toSun).smoothstep(0.88, 0.98);
  const coverage = grazing.pow2().mul(0.6).add(glint.mul(0.45)).add(mist).add(0.08).min(1);
  return createOverlayMaterial(vec3(0.9, 0.97, 1).mul(coverage), coverage);
}
