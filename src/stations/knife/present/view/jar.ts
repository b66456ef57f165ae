import { Group, type Material, Mesh, type Vector3 } from 'three/webgpu';

import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { createDollopMaterial } from '../../../../render/spread/dollop-material.ts';
import type { SpreadShading } from '../../../../render/spread/spread-shading.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import { jarModel } from './jars.ts';
import { JAR_CENTRE } from './layout.ts';

const HOVER_SWELL = 0.04;

/** The open jar or dish that the day's spread comes from. */
export class Jar {
  readonly root = new Group();
  /** Where a blade meets the contents. */
  readonly mouth: Vector3 = JAR_CENTRE.clone();
  private readonly vessel: Mesh;
  private readonly contents: Mesh;
  private kind: string | null = null;

  constructor(prop: Material, spread: SpreadShading) {
    this.vessel = new Mesh(undefined, prop);
    this.contents = new Mesh(undefined, createDollopMaterial(spread));
    for (const mesh of [this.vessel, this.contents]) mesh.position.copy(JAR_CENTRE);
  }

  /** Sets out the jar for a kind of spread, or none, and returns what casts a shadow. */
  dress(kind: string | null): Mesh[] {
    const meshes = kind === null ? [] : [this.vessel, this.contents];
    this.root.clear();
    for (const mesh of meshes) this.root.add(mesh);
    if (kind === null || kind === this.kind) return meshes;
    this.kind = kind;
    const { vessel, contents, level } = jarModel(kind);
    for (const mesh of meshes) mesh.geometry.dispose();
    this.vessel.geometry = vessel;
    this.contents.geometry = contents;
    this.mouth.y = level;
    return meshes;
  }

  update({ hovered, seconds }: Frame): void {
    for (const mesh of this.root.children) {
      mesh.scale.setScalar(1 + HOVER_SWELL * highlight(mesh, hovered === 'jar', seconds));
    }
  }

  targets(): PickTarget[] {
    if (this.root.children.length === 0) return [];
    return [pickTarget('jar', this.mouth, [0.85, 0.5, 0.9])];
  }
}
