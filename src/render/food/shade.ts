import { positionGeometry, vec3 } from 'three/tsl';
import { Mesh, PlaneGeometry } from 'three/webgpu';

import { layered } from '../modelling/surfaces.ts';
import { LAYER } from '../shading/layers.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import { itemValue } from './cooked.ts';

/** Lengths are in grid widths. */
const CLEARANCE = 0.006;
/** Away from the window. */
const LEAN = { x: 0.018, z: 0.004 } as const;
const FADED_BY_HEIGHT = 0.7;

const faded = new ObjectValue();
const square = new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);
const falloff = positionGeometry.xz.abs().pow(1.3).length().smoothstep(0.35, 1).oneMinus();
const carried = itemValue(({ lift }) => lift);
const lost = itemValue(
  ({ immersed, upright, lift }) => immersed || upright || lift / FADED_BY_HEIGHT,
);
const covered = falloff.mul(lost.add(faded.node).oneMinus().saturate()).mul(0.6);
const material = createOverlayMaterial(vec3(0.16, 0.06, 0.02).mul(covered), covered);
material.positionNode = positionGeometry.sub(vec3(0, carried, 0));

/** The soft shade on y = 0 under one piece of food. */
export class Shade {
  readonly mesh = layered(square, material, LAYER.shadows);

  constructor(length = 1, width = 1) {
    this.fit(length, width);
    this.place(0, 0, 0, 0);
  }

  /** Its whole reach, along its own x and z. */
  fit(length: number, width: number): void {
    this.mesh.scale.set(length / 2, 1, width / 2);
  }

  /** `lift` is how far above the ground the piece is. */
  place(x: number, z: number, yaw: number, lift: number): void {
    this.mesh.position.set(x + LEAN.x, CLEARANCE, z + LEAN.z);
    this.mesh.rotation.y = yaw;
    faded.set(this.mesh, lift / FADED_BY_HEIGHT);
  }
}

/** For a piece that never moves. It can be cloned. */
export function stillShade(length: number, width: number, x: number, z: number, yaw = 0): Mesh {
  const shade = new Shade(length, width);
  shade.place(x, z, yaw, 0);
  return shade.mesh;
}
