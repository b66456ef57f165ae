import { uniform, uv } from 'three/tsl';
import { Mesh, PlaneGeometry, Vector3 } from 'three/webgpu';

import type { Rgb } from '../../engine/math/ramp.ts';
import { asFrill } from '../detail/frills.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';

const FAINTEST = 0.01;
/** Hiding some of what is behind keeps a glow's hue on a pale ground. */
const COVERAGE = 0.6;

/** A soft oval of light that faces +z. */
export class Halo {
  readonly mesh: Mesh;
  private readonly strength = uniform(0);

  constructor(colour: Rgb, width: number, height: number) {
    const fromCentre = uv().sub(0.5).length().mul(2);
    const glow = fromCentre.smoothstep(0, 1).oneMinus().pow2().mul(this.strength);
    const light = uniform(new Vector3(...colour).divideScalar(255)).mul(glow);
    const material = createOverlayMaterial(light, glow.mul(COVERAGE).min(1));
    this.mesh = asFrill(new Mesh(new PlaneGeometry(width, height), material));
    this.mesh.renderOrder = LAYER.halos;
  }

  shine(strength: number): void {
    this.strength.value = strength;
    this.mesh.visible = strength > FAINTEST;
  }
}
