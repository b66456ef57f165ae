import { float, vec3 } from 'three/tsl';
import { type BufferGeometry, Matrix4, Mesh } from 'three/webgpu';

import { layered } from '../../../../render/modelling/surfaces.ts';
import { LAYER } from '../../../../render/shading/layers.ts';
import { createOverlayMaterial } from '../../../../render/shading/overlay-material.ts';

const DARKNESS = 0.3;
/** How far a shadow falls from the window for each unit of height. */
const LEAN = { x: 0.4, z: -0.2 } as const;
const CLEARANCE = 0.003;

/** Presses a shape flat on the lining, a little aside so that a flat thing's shadow shows. */
export const ONTO_LINING = new Matrix4()
  .makeTranslation(0.016, CLEARANCE, 0.008)
  .multiply(new Matrix4().makeScale(1, CLEARANCE, 1))
  .multiply(new Matrix4().makeShear(0, 0, LEAN.x, LEAN.z, 0, 0));

/** Hangs a shape just under itself, where it darkens a fringe of whatever it lies across. */
export const JUST_UNDER = new Matrix4().makeTranslation(0.018, -0.028, 0.014);

const material = createOverlayMaterial(vec3(0, 0.01, 0.015), float(DARKNESS));

/** A dark copy of a shape, moved by a projection. It needs no shadow map. */
export class Shadow {
  readonly mesh: Mesh;
  private readonly projection: Matrix4;

  constructor(shape: BufferGeometry, projection: Matrix4) {
    this.projection = projection;
    this.mesh = layered(shape, material, LAYER.shadows);
    this.mesh.matrixAutoUpdate = false;
    this.follow(new Matrix4());
  }

  follow(caster: Matrix4): void {
    this.mesh.matrix.multiplyMatrices(this.projection, caster);
    this.mesh.matrixWorldNeedsUpdate = true;
  }
}
