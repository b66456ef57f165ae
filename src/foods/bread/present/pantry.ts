import { float, Fn, If, mix, positionGeometry, uniform, uv } from 'three/tsl';
import { type Node, type NodeMaterial, type Object3D, Vector2 } from 'three/webgpu';

import { breadLook } from '../looks.ts';
import { tileOrigin } from '../../../engine/fields/layout.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { ObjectValue } from '../../../render/shading/object-value.ts';
import type { SpreadShading } from '../../../render/spread/spread-shading.ts';
import { createBreadMaterial, thawing } from './bread-material.ts';
import { bakeCrumbMaps, type CrumbMaps } from './crumb-maps.ts';
import { SLICE_THICKNESS } from './slice-geometry.ts';
import { type WorkedFace, workedFace } from './worked-face.ts';
import { createWorkedMaterial } from './worked-material.ts';

function kept<Value>(store: Map<string, Value>, key: string, make: () => Value): Value {
  const value = store.get(key) ?? make();
  store.set(key, value);
  return value;
}

/** Makes each bread's materials when they are first needed, and keeps them for every later cook. */
export class Pantry {
  private readonly maps = new Map<string, CrumbMaps>();
  private readonly plainMaterials = new Map<string, NodeMaterial>();
  private readonly workedMaterials = new Map<string, NodeMaterial>();
  private readonly frontOrigin = new Vector2();
  private readonly backOrigin = new Vector2();
  private readonly isCooking = new ObjectValue();
  private readonly browning: Node<'float'>;
  private readonly face: (wander: Node<'vec2'>) => WorkedFace;
  private readonly spread: SpreadShading;

  constructor(atlas: FieldAtlas, spread: SpreadShading) {
    const [frontOrigin, backOrigin] = [uniform(this.frontOrigin), uniform(this.backOrigin)];
    const front = atlas.sample(frontOrigin, uv()).x;
    const back = atlas.sample(backOrigin, uv()).x;
    const frontShare = positionGeometry.z.smoothstep(-SLICE_THICKNESS / 3, SLICE_THICKNESS / 3);
    this.browning = Fn(() => {
      const browning = float(0).toVar();
      If(this.isCooking.node.greaterThan(0), () => {
        browning.assign(mix(back, front, frontShare));
      });
      return browning;
    })();
    this.face = (wander) => workedFace(atlas, frontOrigin, backOrigin, wander);
    this.spread = spread;
  }

  material(breadId: string): NodeMaterial {
    return kept(this.plainMaterials, breadId, () =>
      createBreadMaterial(breadLook(breadId), this.mapsOf(breadId), this.browning),
    );
  }

  /** Shows what a knife has done as well. It costs more, so only one slice ever wears it. */
  workedMaterial(breadId: string): NodeMaterial {
    const { browning, face, spread } = this;
    return kept(this.workedMaterials, breadId, () =>
      createWorkedMaterial(breadLook(breadId), this.mapsOf(breadId), browning, face, spread),
    );
  }

  /** Has one slice show these surfaces. Every other slice is raw. */
  showFields(slice: Object3D, [front, back]: readonly [number, number], thawed: number): void {
    thawing.set(slice, thawed);
    this.isCooking.set(slice, 1);
    this.frontOrigin.copy(tileOrigin(front));
    this.backOrigin.copy(tileOrigin(back));
  }

  private mapsOf(breadId: string): CrumbMaps {
    return kept(this.maps, breadId, () => bakeCrumbMaps(breadId, breadLook(breadId)));
  }
}
