import { positionGeometry, vec3 } from 'three/tsl';
import { Mesh, type Vector3 } from 'three/webgpu';

import { LAYER } from '../../../../render/shading/layers.ts';
import { ObjectValue } from '../../../../render/shading/object-value.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';
import { DISC } from '../../../../render/effects/patterns.ts';

/** How far a shadow falls from the window for each unit of its caster's height. */
const LEAN = { x: 0.35, z: -0.15 } as const;
const SPILL = 1.22;
const CLEARANCE = 0.006;

const darkness = new ObjectValue();
const shade = positionGeometry.length().smoothstep(0.62, 1).oneMinus().mul(darkness.node);
const material = createOverlayMaterial(vec3(0.1, 0.05, 0.03).mul(shade), shade);

/** The soft shade under something round that moves. */
export class RoundShadow {
  readonly mesh = new Mesh(DISC, material);

  constructor() {
    this.mesh.renderOrder = LAYER.shadows;
  }

  place(ground: Vector3, radius: number, height: number, strength: number): void {
    const { x, y, z } = ground;
    this.mesh.position.set(x + LEAN.x * height, y + CLEARANCE, z + LEAN.z * height);
    this.mesh.scale.setScalar(radius * SPILL);
    this.mesh.visible = strength > 0.01;
    darkness.set(this.mesh, strength);
  }
}
