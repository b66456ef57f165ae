import { normalLocal, positionLocal } from 'three/tsl';
import { BackSide, Group, type Material, Mesh, NodeMaterial } from 'three/webgpu';

import { cutleryGeometry, cutlerySilhouette } from '../../../../render/cutlery/cutlery.ts';
import { develop, linearColour } from '../../../../render/shading/colour.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { JUST_UNDER, ONTO_LINING, Shadow } from './shadow.ts';
import type { Pose } from './vectors.ts';

/** A hovered piece rises and is outlined, as steel is too bright for a glow to show well on it. */
const HOVER_RISE = 0.04;
const OUTLINE_WIDTH = 0.017;

const outlineMaterial = new NodeMaterial();
outlineMaterial.side = BackSide;
outlineMaterial.positionNode = positionLocal.add(normalLocal.mul(OUTLINE_WIDTH));
outlineMaterial.fragmentNode = develop(linearColour([255, 214, 92]));

/** A piece in the drawer, with its shadows on the lining and on the pieces beneath. */
export class PieceView {
  readonly root = new Group();
  private readonly model: Mesh;
  private readonly outline: Mesh;
  private readonly shadows: readonly Shadow[];

  constructor(id: string, material: Material) {
    const silhouette = cutlerySilhouette(id);
    this.model = new Mesh(cutleryGeometry(id), material);
    this.outline = new Mesh(this.model.geometry, outlineMaterial);
    this.model.add(this.outline);
    this.shadows = [new Shadow(silhouette, ONTO_LINING), new Shadow(silhouette, JUST_UNDER)];
    this.root.add(this.model, ...this.shadows.map(({ mesh }) => mesh));
  }

  /** A piece with no pose is out of the drawer. */
  update(pose: Pose | undefined, isHovered: boolean, seconds: number): void {
    const { model } = this;
    this.root.visible = pose !== undefined;
    if (!pose) return;
    const hover = highlight(model, isHovered, seconds);
    model.position.copy(pose.position);
    model.position.y += HOVER_RISE * hover;
    this.outline.visible = isHovered;
    model.quaternion.set(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
    model.updateMatrix();
    for (const shadow of this.shadows) shadow.follow(model.matrix);
  }
}
