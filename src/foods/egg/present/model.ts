import { Group, type Material, Mesh } from 'three/webgpu';

import { FOOD_CELLS } from '../../../sim/items/inside.ts';
import { celsius } from '../../../heat/core.ts';
import { lerp } from '../../../engine/math/scalar.ts';
import { arch, smooth } from '../../../render/easing.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { leafBedGeometry } from '../../../render/food/garnish.ts';
import { Shade, stillShade } from '../../../render/food/shade.ts';
import { EGG, halfEggGeometry, poolGeometry, shellGeometry } from './egg-geometry.ts';
import { createEggMaterials, type EggMaterials } from './egg-materials.ts';

// Lengths are in grid widths, and angles in radians.

/** Turned partly side on, so that its point shows. */
const RESTING_YAW = -0.75;
const FLIP_HEIGHT = 0.4;
const HALVES = [
  { x: -0.39, z: 0.19, yaw: 0.24 },
  { x: 0.39, z: 0.11, yaw: -0.3 },
] as const;
/** The halves lean toward the judge. */
const HALF_TILT = 0.2;
const SERVED_SCALE = 1.12;
const WHITE_CELL = 3;
const YOLK_CELL = (FOOD_CELLS - 1) / 2;

class Egg extends Figure {
  readonly height = 2 * EGG.radius;
  private readonly whole: Mesh;
  private readonly shade = new Shade(0.86, 1.08);
  private readonly served = new Group();
  private readonly halves: readonly Mesh[];
  private readonly pool: Mesh;
  private readonly leaves: Mesh;

  constructor(materials: EggMaterials, prop: Material) {
    super();
    this.whole = new Mesh(shellGeometry(), materials.shell);
    this.whole.rotation.order = 'YXZ';
    const halfShape = halfEggGeometry();
    this.halves = HALVES.map(({ x, z, yaw }) => {
      const half = new Mesh(halfShape, materials.half);
      half.position.set(x, 0, z);
      half.rotation.set(HALF_TILT, yaw, 0);
      this.served.add(half, stillShade(0.95, 1.15, x + 0.03, z + 0.03, yaw));
      return half;
    });
    this.pool = new Mesh(poolGeometry(), materials.spiltYolk);
    this.pool.position.set(0, 0.05, 0.56);
    this.leaves = new Mesh(leafBedGeometry(), prop);
    this.served.add(this.pool, this.leaves).scale.setScalar(SERVED_SCALE);
    this.body.add(this.whole, this.shade.mesh, this.served);
  }

  protected pose(portrait: Portrait): void {
    const { cut, peaks } = portrait;
    this.whole.visible = this.shade.mesh.visible = !cut;
    this.served.visible = cut;
    if (cut) this.slump(peaks);
    else this.jiggle(portrait);
  }

  private jiggle({ tick, immersed, seething = 0, flipShare, halfTurns, dent }: Portrait): void {
    const boil = immersed ? seething : 0;
    const wave = (radiansPerTick: number): number => boil * Math.sin(tick * radiansPerTick);
    const lift = FLIP_HEIGHT * arch(flipShare) + 0.05 * Math.abs(wave(0.29));
    // A shell does not dent, so a poke rocks it.
    const rock = 0.3 * dent * Math.sin(tick * 0.3);
    const roll = Math.PI * halfTurns + 0.2 * wave(0.17) + rock;
    this.whole.position.set(0.03 * wave(0.13), EGG.radius + lift, 0.025 * wave(0.21));
    this.whole.rotation.set(0.07 * wave(0.37), RESTING_YAW + 0.14 * wave(0.07), roll);
    this.shade.place(0.03, 0.02, RESTING_YAW, lift);
  }

  /** An unset white cannot hold itself up, and an unset yolk runs out. */
  private slump(peaks: readonly number[]): void {
    const sag = smooth(peaks[WHITE_CELL]!, celsius(68), celsius(52));
    for (const half of this.halves) {
      half.scale.set(1 + 0.1 * sag, 1 - 0.72 * sag, 1 + 0.14 * sag);
      half.position.y = (EGG.radius + 0.01) * half.scale.y;
      half.rotation.x = HALF_TILT * (1 - sag);
    }
    this.leaves.scale.y = 1 - 0.85 * sag;
    const run = smooth(peaks[YOLK_CELL]!, celsius(64.5), celsius(58));
    this.pool.visible = run > 0;
    this.pool.scale.setScalar(lerp(0.14, 0.32, run));
  }
}

export const MODELS: FoodModels = (food, { atlas, materials: { prop } }) => {
  const materials = createEggMaterials(food, atlas);
  return { build: () => new Egg(materials, prop) };
};
