import { positionGeometry, uv, vec3 } from 'three/tsl';
import { PlaneGeometry, type Mesh, type Node, type NodeMaterial, type Vector3 } from 'three/webgpu';

import { layered } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';

/** Shadows lean away from the window by this much, in slice widths. */
const LEAN = { x: 0.06, z: -0.02 };
const SPILL = 0.17;
const CLEARANCE = 0.004;
/** A round one falls this far for each unit of its caster's height, and is this much the wider. */
const ROUND = { x: 0.35, z: -0.15, spill: 1.22, clearance: 0.006 } as const;

const darkness = new ObjectValue();
const square = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2);
const offCentre = uv().sub(0.5).mul(2).pow4();

/** `open` is 0 in full shade and 1 beyond it. */
function shading(tint: Node<'vec3'>, open: Node<'float'>): NodeMaterial {
  const shade = open.oneMinus().mul(darkness.node);
  return createOverlayMaterial(tint.mul(shade), shade);
}

const MATERIALS = {
  oblong: shading(
    vec3(0.14, 0.07, 0.03),
    offCentre.x.add(offCentre.y).max(0).sqrt().smoothstep(0.3, 1),
  ),
  round: shading(vec3(0.1, 0.05, 0.03), positionGeometry.length().smoothstep(0.31, 0.5)),
};

/** A soft patch of shade under something that moves, and so cannot be baked. */
export class ContactShadow {
  readonly mesh: Mesh;

  constructor(outline: keyof typeof MATERIALS = 'oblong') {
    this.mesh = layered(square, MATERIALS[outline], LAYER.shadows);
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

  /** Sizes and places it for a round thing of a height. */
  placeRound({ x, y, z }: Vector3, radius: number, height: number, strength: number): void {
    this.place(x, y, z, strength);
    this.mesh.position.set(x + ROUND.x * height, y + ROUND.clearance, z + ROUND.z * height);
    this.mesh.scale.setScalar(2 * radius * ROUND.spill);
  }
}
