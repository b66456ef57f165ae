import { uv, vec3 } from 'three/tsl';
import { Mesh, PlaneGeometry } from 'three/webgpu';

import { ObjectValue } from '../shading/object-value.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';

/** Shadows lean away from the window by this much, in slice widths. */
const LEAN = { x: 0.06, z: -0.02 };
const SPILL = 0.17;
const CLEARANCE = 0.004;

const darkness = new ObjectValue();
const geometry = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2);

const offCentre = uv().sub(0.5).mul(2).pow4();
const coverage = offCentre.x.add(offCentre.y).max(0).sqrt().smoothstep(0.3, 1).oneMinus();
const shade = coverage.mul(darkness.node);
const material = createOverlayMaterial(vec3(0.14, 0.07, 0.03).mul(shade), shade);

/** A soft, rounded patch of shade under something that moves, and so cannot be baked. */
export class ContactShadow {
  readonly mesh = new Mesh(geometry, material);

  constructor() {
    this.mesh.renderOrder = LAYER.shadows;
  }

  /** Sizes it for an object that covers this much ground. */
  fit(width: number, depth: number): void {
    this.mesh.scale.set(width + 2 * SPILL, 1, depth + 2 * SPILL);
  }

  place(x: number, groundY: number, z: number, strength: number): void {
    this.mesh.position.set(x + LEAN.x, groundY + CLEARANCE, z + LEAN.z);
    this.mesh.visible = strength > 0;
    darkness.set(this.mesh, strength);
  }
}
