import { type Material, Mesh } from 'three/webgpu';

import { type Outline, roundCorners } from '../../../engine/math/geometry.ts';
import { stoneware } from '../../../render/crockery/stoneware.ts';
import type { Lie, Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels, Serving } from '../../../render/food/food-model.ts';
import { dillGeometry, lemonWedgeGeometry } from '../../../render/food/garnish.ts';
import { Shade, stillShade } from '../../../render/food/shade.ts';
import { assemble, placed } from '../../../render/modelling/parts.ts';
import { reshape } from '../../../render/modelling/reshape.ts';
import type { Item } from '../../../sim/items/item.ts';
import { FILLET_HEIGHT, filletGeometry } from './fillet-geometry.ts';
import { createFishMaterial } from './fish-material.ts';

// Lengths are in grid widths, and angles in radians.

const POKE_SQUASH = 0.25;
const SERVED = { z: -0.1, yaw: 0.22 } as const;
const LEMON = { x: 0.2, z: 0.3, yaw: 0.6, length: 0.4 } as const;

/** A mackerel fillet. It is served skin up, with lemon and dill. */
class Fish extends Figure {
  readonly height = FILLET_HEIGHT;
  private readonly outline: Outline;
  private readonly fillet: Mesh;
  private readonly shade = new Shade(1.1, 0.6);
  private readonly garnish: Mesh;
  private bites = 0;

  constructor(outline: Outline, material: Material, garnish: Mesh) {
    super();
    this.outline = outline;
    this.fillet = new Mesh(filletGeometry(outline, 0), material);
    this.garnish = garnish;
    this.body.add(this.fillet, this.shade.mesh, garnish);
  }

  protected override laidOut(_: Item, { cut }: Serving): Lie | null {
    return cut ? { top: 0, halfTurns: 1 } : null;
  }

  protected pose(portrait: Portrait): void {
    const { fillet } = this;
    const { cut, dent, bites } = portrait;
    if (bites !== this.bites) reshape(fillet, filletGeometry(this.outline, bites));
    this.bites = bites;
    const { z, yaw } = cut ? SERVED : { z: 0, yaw: 0 };
    fillet.scale.y = 1 - POKE_SQUASH * dent;
    fillet.position.z = z;
    fillet.rotation.y = yaw;
    this.shade.place(0, z, yaw, this.turnOver(fillet, portrait));
    this.garnish.visible = cut;
  }
}

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const { x, z, yaw, length } = LEMON;
  const trimmings = assemble([
    placed(lemonWedgeGeometry().scale(length, length, length), [x, 0, z], [0, yaw, 0]),
    placed(dillGeometry().scale(0.42, 0.42, 0.42), [-0.2, 0.02, 0.28], [0, 2.8, 0]),
  ]);
  const garnish = new Mesh(trimmings, materials.prop);
  garnish.add(stillShade(0.38, 0.2, x - 0.02, z - 0.03, yaw));
  const outline = roundCorners(food.outlines[0]!, 1);
  const material = createFishMaterial(food, atlas);
  return {
    crockery: stoneware([58, 100, 138]),
    swelling: [0, 1.8, 0.6],
    build: () => new Fish(outline, material, garnish.clone()),
  };
};
