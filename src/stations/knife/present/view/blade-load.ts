import { positionGeometry, uniform, vec2 } from 'three/tsl';
import { Group, Mesh, Vector2 } from 'three/webgpu';

import { GRID_SIZE, tileOrigin } from '../../../../engine/fields/layout.ts';
import type { FieldAtlas } from '../../../../render/fields/field-atlas.ts';
import { createDollopMaterial } from '../../../../render/spread/dollop-material.ts';
import { Rind } from '../../../../render/spread/rind.ts';
import { SpreadShading } from '../../../../render/spread/spread-shading.ts';
import { toolOf } from '../../rules/blade.ts';
import type { KnifeSetup, KnifeState } from '../../state.ts';
import { dollop } from './contents.ts';

/** The ledger reads this many times the share of the grid that its load would cover. */
const LEDGER_SCALE = 16;
const LEDGER_TEXEL = vec2(0.5 / GRID_SIZE);
/** The share of the grid that the dollop covers at the size it is modelled. */
const MODELLED_LOAD = 0.055;
const BLADE_TOP = 0.016;
const MOST_BITS = 12;
const GOLDEN_ANGLE = 2.4;

/** The spread and the rind that ride on the blade. The dollop sizes itself from the atlas. */
export class BladeLoad {
  readonly root = new Group();
  private readonly ledgerOrigin = new Vector2();
  private readonly shading = new SpreadShading();
  private readonly rind = new Rind(MOST_BITS);

  constructor(atlas: FieldAtlas) {
    const reading = atlas.sample(uniform(this.ledgerOrigin), LEDGER_TEXEL).z;
    const load = reading.div(LEDGER_SCALE * MODELLED_LOAD).clamp(1e-6, 2);
    const size = load.max(0).pow(0.4).mul(load.smoothstep(0.004, 0.03));
    const blob = new Mesh(dollop(), createDollopMaterial(this.shading, positionGeometry.mul(size)));
    this.rind.mesh.rotation.x = -Math.PI / 2;
    this.root.add(blob, this.rind.mesh);
  }

  /** `halfWidth` is that of the piece's working part. */
  update(knife: KnifeState, setup: KnifeSetup, halfWidth: number): void {
    const fullLoad = toolOf(knife, setup)?.load ?? 1;
    this.shading.dress(setup.jars[knife.jar]?.kind ?? '');
    this.ledgerOrigin.copy(tileOrigin(knife.blade));
    this.root.position.set(-0.06, BLADE_TOP, halfWidth * 0.3);
    const size = ((knife.load * fullLoad) / MODELLED_LOAD) ** 0.4;
    const bits = Array.from({ length: Math.min(knife.rind.onBlade, MOST_BITS) }, (_, seed) => {
      const out = Math.sqrt((seed + 0.5) / MOST_BITS);
      const x = Math.cos(seed * GOLDEN_ANGLE) * out * 0.17;
      const y = Math.sin(seed * GOLDEN_ANGLE) * out * 0.08;
      return { x, y, z: 0.012 + 0.085 * size * Math.sqrt(1 - out * out), seed };
    });
    this.rind.lay(bits);
  }
}
