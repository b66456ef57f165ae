import { Group, type Material, Mesh, type Vector3 } from 'three/webgpu';

import { clamp } from '../../../../engine/math/scalar.ts';
import { celsius } from '../../../../heat/core.ts';
import { reshape } from '../../../../render/modelling/reshape.ts';
import { type PickTarget, pickTarget } from '../../../../render/picking.ts';
import { highlight } from '../../../../render/shading/highlight.ts';
import { createDollopMaterial, softness } from '../../../../render/spread/dollop-material.ts';
import { Rind } from '../../../../render/spread/rind.ts';
import { SpreadShading } from '../../../../render/spread/spread-shading.ts';
import type { Frame } from '../../../../render/stage-types.ts';
import type { KnifeSetup } from '../../state.ts';
import { jarModel } from './jars.ts';

type Jar = KnifeSetup['jars'][number];

const HOVER_SWELL = 0.04;
/** Where it is usually kept makes up to `most` of how soft it looks, and this try the rest. */
const KEPT = { roomKelvin: celsius(20), kelvinForAll: 7, most: 0.55 } as const;
/** The shreds that show in a usual jar, and the radius that they lie within. */
const SHREDS = { usual: 11, most: 30, reach: 0.21 } as const;
const GOLDEN_ANGLE = 2.4;

function softnessOf({ usual, drawn }: Jar): number {
  const kept = clamp(
    (usual.startKelvin - KEPT.roomKelvin) / KEPT.kelvinForAll,
    -KEPT.most,
    KEPT.most,
  );
  return kept + (drawn['warmth'] ?? 0) * (1 - Math.abs(kept));
}

/** The open jar or dish that a spread comes from. */
export class JarView {
  readonly root = new Group();
  /** Where a blade meets the contents. */
  readonly mouth: Vector3;
  readonly meshes: readonly [vessel: Mesh, contents: Mesh];
  private readonly shading = new SpreadShading();
  private readonly hotspot: string;
  private readonly rind = new Rind(SHREDS.most);

  constructor(prop: Material, centre: Vector3, hotspot: string) {
    this.hotspot = hotspot;
    this.mouth = centre.clone();
    this.meshes = [
      new Mesh(undefined, prop),
      new Mesh(undefined, createDollopMaterial(this.shading)),
    ];
    for (const mesh of this.meshes) mesh.position.copy(centre);
    this.rind.mesh.rotation.x = -Math.PI / 2;
    this.root.add(...this.meshes);
  }

  dress(jar: Jar): void {
    const soft = softnessOf(jar);
    this.shading.dress(jar.kind);
    softness.set(this.meshes[1], soft);
    const { vessel, contents, level } = jarModel(jar.kind, soft);
    reshape(this.meshes[0], vessel);
    reshape(this.meshes[1], contents);
    this.mouth.y = level;
    this.rind.mesh.removeFromParent();
    if (jar.rind > 0) this.strew(Math.round(SHREDS.usual * (jar.rind / jar.usual.rind) ** 2.5));
  }

  private strew(count: number): void {
    const shreds = Array.from({ length: count }, (_, seed) => {
      const out = SHREDS.reach * Math.sqrt((seed + 0.5) / count);
      const bearing = seed * GOLDEN_ANGLE;
      return {
        x: out * Math.cos(bearing),
        y: out * Math.sin(bearing),
        z: this.mouth.y + 0.03,
        seed,
      };
    });
    this.rind.lay(shreds);
    this.meshes[1].add(this.rind.mesh);
  }

  update({ hovered, seconds }: Frame): void {
    for (const mesh of this.meshes)
      mesh.scale.setScalar(1 + HOVER_SWELL * highlight(mesh, hovered === this.hotspot, seconds));
  }

  target(): PickTarget {
    return pickTarget(this.hotspot, this.mouth, [0.85, 0.5, 0.9]);
  }
}
