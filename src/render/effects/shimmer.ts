import { uniform, uv, vec3 } from 'three/tsl';
import { type Mesh, PlaneGeometry } from 'three/webgpu';

import { layered } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { flicker } from './flicker.ts';

const THREADS_PER_WIDTH = 4.5;

/** The wavering air over something that is still warm. It stands on its origin, and faces +z. */
export class Shimmer {
  readonly mesh: Mesh;
  private readonly strength = uniform(0);

  constructor(width: number, height: number) {
    const { x, y } = uv();
    const across = x.mul(Math.round(width * THREADS_PER_WIDTH));
    const waver = y.mul(15).sub(flicker.mul(5)).add(across.floor().mul(2.4)).sin().mul(0.17);
    const thread = across.fract().sub(0.5).add(waver).abs().smoothstep(0.02, 0.2).oneMinus();
    const reach = y.add(x.sub(0.5).pow2().mul(1.6)).div(this.strength.max(0.01));
    const coverage = thread.mul(y.smoothstep(0, 0.15)).mul(reach.smoothstep(0.3, 1).oneMinus());
    const material = createOverlayMaterial(vec3(0.8, 0.44, 0.2).mul(coverage), coverage.mul(0.7));
    const shape = new PlaneGeometry(width, height).translate(0, height / 2, 0);
    this.mesh = layered(shape, material, LAYER.glass);
  }

  /** It rises to this share of its height. */
  show(strength: number): void {
    this.strength.value = strength;
    this.mesh.visible = strength > 0;
  }
}
