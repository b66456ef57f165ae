import { uniform } from 'three/tsl';
import { Group, type Material, Mesh } from 'three/webgpu';

import type { Roast } from '../../../stations/oven/rules/state.ts';
import type { FieldAtlas } from '../../../render/fields/field-atlas.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import { halfGeometry } from './half-geometry.ts';
import { createPoolMaterial, poolGeometry } from './juice.ts';
import { Roasting } from './roasting.ts';
import { createTomatoMaterial } from './tomato-material.ts';

/** Tomato halves that show a surface's fields. Whoever holds them places and scales each. */
export class Tomatoes {
  readonly root = new Group();
  /** One for each piece, of unit radius and standing on its origin. */
  readonly halves: Mesh[] = [];
  private readonly pools: Mesh[] = [];
  private readonly roasting: Roasting;
  private readonly spill = uniform(1);
  private readonly flesh: Material;
  private readonly juice: Material;

  constructor(atlas: FieldAtlas) {
    this.roasting = new Roasting(atlas);
    this.flesh = createTomatoMaterial(this.roasting);
    this.juice = createPoolMaterial(this.roasting, this.spill);
  }

  dress(food: Roast): void {
    this.roasting.dress(food);
    this.root.clear();
    for (const mesh of [...this.halves, ...this.pools]) mesh.geometry.dispose();
    food.pieces.forEach((piece, index) => {
      const half = (this.halves[index] ??= new Mesh(undefined, this.flesh));
      const pool = (this.pools[index] ??= new Mesh(undefined, this.juice));
      half.geometry = halfGeometry(piece, index);
      half.renderOrder = LAYER.topSlice;
      pool.geometry = poolGeometry(piece);
      pool.renderOrder = LAYER.shadows;
      this.root.add(half.add(pool));
    });
  }

  /** `spill` is how freely juice runs on what they stand on, 0..1. */
  update(surface: number, spill: number): void {
    this.roasting.show(surface);
    this.spill.value = spill;
  }
}
