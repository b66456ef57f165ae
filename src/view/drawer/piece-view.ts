import { float, vec3 } from 'three/tsl';
import { Group, type Material, Matrix4, Mesh } from 'three/webgpu';

import { cutleryGeometry } from '../cutlery/cutlery.ts';
import { highlight } from '../shading/highlight.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Pose } from './vectors.ts';

const SHADOW_DARKNESS = 0.36;
/** How far a shadow falls from the window for each unit of height, and from a piece lying flat. */
const LEAN = { x: 0.4, z: -0.2 } as const;
const SPILL = 0.04;
const CLEARANCE = 0.003;
/** A hovered piece rises by this much, as steel is too bright for a glow to show well on it. */
const HOVER_RISE = 0.03;

const ONTO_LINING = new Matrix4()
  .makeTranslation(LEAN.x * SPILL, CLEARANCE, -LEAN.z * SPILL)
  .multiply(new Matrix4().makeScale(1, CLEARANCE, 1))
  .multiply(new Matrix4().makeShear(0, 0, LEAN.x, LEAN.z, 0, 0));
const shadowMaterial = createOverlayMaterial(vec3(0, 0.01, 0.015), float(SHADOW_DARKNESS));

/** A piece in the drawer and its shadow, which is the same model pressed flat on the lining. */
export class PieceView {
  readonly root = new Group();
  private readonly model: Mesh;
  private readonly shadow: Mesh;

  constructor(id: string, material: Material) {
    this.model = new Mesh(cutleryGeometry(id), material);
    this.shadow = new Mesh(this.model.geometry, shadowMaterial);
    this.shadow.renderOrder = LAYER.shadows;
    this.shadow.matrixAutoUpdate = false;
    this.root.add(this.model, this.shadow);
  }

  /** A piece with no pose is out of the drawer. */
  update(pose: Pose | undefined, isHovered: boolean, seconds: number): void {
    const { model, shadow } = this;
    this.root.visible = pose !== undefined;
    if (!pose) return;
    model.position.copy(pose.position);
    model.position.y += HOVER_RISE * highlight(model, isHovered, seconds);
    model.quaternion.set(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
    model.updateMatrix();
    shadow.matrix.multiplyMatrices(ONTO_LINING, model.matrix);
    shadow.matrixWorldNeedsUpdate = true;
  }
}
