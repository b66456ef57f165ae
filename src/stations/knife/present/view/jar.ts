import { Group, type Material, Mesh, type Vector3 } from 'three/webgpu';

import { reshape } from '../../../../render/modelling/reshape.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { createDollopMaterial } from '../../../../render/spread/dollop-material.ts';
import { SpreadShading } from '../../../../render/spread/spread-shading.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { jarModel } from './jars.ts';

const HOVER_SWELL = 0.04;

/** The open jar or dish that a spread comes from. */
export class JarView {
  readonly root = new Group();
  /** Where a blade meets the contents. */
  readonly mouth: Vector3;
  readonly meshes: readonly [vessel: Mesh, contents: Mesh];
  private readonly shading = new SpreadShading();
  private readonly hotspot: string;
  private kind: string | null = null;

  constructor(prop: Material, centre: Vector3, hotspot: string) {
    this.hotspot = hotspot;
    this.mouth = centre.clone();
    this.meshes = [
      new Mesh(undefined, prop),
      new Mesh(undefined, createDollopMaterial(this.shading)),
    ];
    for (const mesh of this.meshes) mesh.position.copy(centre);
    this.root.add(...this.meshes);
  }

  dress(kind: string): void {
    if (kind === this.kind) return;
    this.kind = kind;
    this.shading.dress(kind);
    const { vessel, contents, level } = jarModel(kind);
    reshape(this.meshes[0], vessel);
    reshape(this.meshes[1], contents);
    this.mouth.y = level;
  }

  update({ hovered, seconds }: Frame): void {
    for (const mesh of this.meshes)
      mesh.scale.setScalar(1 + HOVER_SWELL * highlight(mesh, hovered === this.hotspot, seconds));
  }

  target(): PickTarget {
    return pickTarget(this.hotspot, this.mouth, [0.85, 0.5, 0.9]);
  }
}
