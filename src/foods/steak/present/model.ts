import { Mesh, type Object3D } from 'three/webgpu';

import { roundCorners } from '../../../engine/math/geometry.ts';
import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { Shade } from '../../../render/food/shade.ts';
import { slabGeometry } from '../../../render/food/slab-geometry.ts';
import { carve } from './carving.ts';
import { createSteakMaterial } from './steak-material.ts';

const GRID_METRES = 0.16;
/** Added to every steak, in grid widths, so that even a thin one has a side that can be read. */
const PLUMPNESS = 0.025;
/** How far the deepest poke squashes the whole steak. */
const SQUASH = { down: 0.14, out: 0.035 } as const;

class Steak extends Figure {
  readonly height: number;
  private readonly whole: Mesh;
  private readonly shade = new Shade(1.16, 0.84);
  private readonly carving: Object3D;

  constructor(whole: Mesh, carving: Object3D, height: number) {
    super();
    this.height = height;
    this.whole = whole;
    this.carving = carving;
    this.body.add(whole, this.shade.mesh, carving);
  }

  protected pose(portrait: Portrait): void {
    const { dent, cut } = portrait;
    const spread = 1 + SQUASH.out * dent;
    this.whole.scale.set(spread, 1 - SQUASH.down * dent, spread);
    this.shade.place(0, 0, 0, this.turnOver(this.whole, portrait));
    this.whole.visible = this.shade.mesh.visible = !cut;
    this.carving.visible = cut;
  }
}

export const MODELS: FoodModels = (food, { atlas, materials }) => {
  const outline = roundCorners(food.outlines[0]!, 1);
  const height = food.thicknessMetres / GRID_METRES + PLUMPNESS;
  const meat = createSteakMaterial(food, atlas, height);
  const whole = slabGeometry(outline, height);
  const carving = carve(outline, height, meat, materials.prop);
  return { build: () => new Steak(new Mesh(whole, meat), carving.clone(), height) };
};
