import { float, vec3 } from 'three/tsl';
import { type BufferGeometry, Group, type Material, Matrix4, Mesh } from 'three/webgpu';

import { cutleryGeometry, cutlerySilhouette } from '../cutlery/cutlery.ts';
import { highlight } from '../shading/highlight.ts';
import { LAYER } from '../shading/layers.ts';
import { createOverlayMaterial } from '../shading/overlay-material.ts';
import type { Pose } from './vectors.ts';

const SHADOW_DARKNESS = 0.3;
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
const JUST_UNDER = new Matrix4().makeTranslation(0.018, -0.028, 0.014);
const shadowMaterial = createOverlayMaterial(vec3(0, 0.01, 0.015), float(SHADOW_DARKNESS));

function shadowOf(silhouette: BufferGeometry): Mesh {
  const shadow = new Mesh(silhouette, shadowMaterial);
  shadow.renderOrder = LAYER.shadows;
  shadow.matrixAutoUpdate = false;
  return shadow;
}

/**
 * A piece in the drawer and two shadows. One is pressed flat on the lining. The other hangs just
 * under the piece and falls on whatever it lies across, which parts one blade from the next.
 */
export class PieceView {
  readonly root = new Group();
  private readonly model: Mesh;
  private readonly shadow: Mesh;
  private readonly fringe: Mesh;

  constructor(id: string, material: Material) {
    this.model = new Mesh(cutleryGeometry(id), material);
    const silhouette = cutlerySilhouette(id);
    this.shadow = shadowOf(silhouette);
    this.fringe = shadowOf(silhouette);
    this.root.add(this.model, this.shadow, this.fringe);
  }

  /** A piece with no pose is out of the drawer. */
  update(pose: Pose | undefined, isHovered: boolean, seconds: number): void {
    const { model, shadow, fringe } = this;
    this.root.visible = pose !== undefined;
    if (!pose) return;
    model.position.copy(pose.position);
    model.position.y += HOVER_RISE * highlight(model, isHovered, seconds);
    model.quaternion.set(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
    model.updateMatrix();
    shadow.matrix.multiplyMatrices(ONTO_LINING, model.matrix);
    fringe.matrix.multiplyMatrices(JUST_UNDER, model.matrix);
    shadow.matrixWorldNeedsUpdate = fringe.matrixWorldNeedsUpdate = true;
  }
}
