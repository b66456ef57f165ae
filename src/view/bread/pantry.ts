import { Fn, If, mix, positionLocal, uniform, uv, vec2 } from 'three/tsl';
import { type Node, type NodeMaterial, type Object3D, Vector2 } from 'three/webgpu';

import { tileOrigin } from '../../fields/layout.ts';
import type { FieldAtlas } from '../fields/field-atlas.ts';
import { ObjectValue } from '../shading/object-value.ts';
import { createBreadMaterial, thawing } from './bread-material.ts';
import { SLICE_THICKNESS } from './slice-geometry.ts';

/** Makes each bread's material when it is first needed, and keeps it for every later cook. */
export class Pantry {
  private readonly materials = new Map<string, NodeMaterial>();
  private readonly frontOrigin = new Vector2();
  private readonly backOrigin = new Vector2();
  private readonly isCooking = new ObjectValue();
  private readonly field: Node<'vec2'>;

  constructor(atlas: FieldAtlas) {
    const front = atlas.sample(uniform(this.frontOrigin), uv()).xy;
    const back = atlas.sample(uniform(this.backOrigin), uv()).xy;
    const frontShare = positionLocal.z.smoothstep(-SLICE_THICKNESS / 3, SLICE_THICKNESS / 3);
    this.field = Fn(() => {
      const field = vec2(0).toVar();
      If(this.isCooking.node.greaterThan(0), () => {
        field.assign(mix(back, front, frontShare));
      });
      return field;
    })();
  }

  material(breadId: string): NodeMaterial {
    const material = this.materials.get(breadId) ?? createBreadMaterial(breadId, this.field);
    this.materials.set(breadId, material);
    return material;
  }

  /** Has one slice show these surfaces. Every other slice is raw. */
  showFields(slice: Object3D, [front, back]: readonly [number, number], thawed: number): void {
    thawing.set(slice, thawed);
    this.isCooking.set(slice, 1);
    this.frontOrigin.copy(tileOrigin(front));
    this.backOrigin.copy(tileOrigin(back));
  }
}
