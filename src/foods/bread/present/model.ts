import { Group, type Material, Mesh } from 'three/webgpu';

import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { Shade } from '../../../render/food/shade.ts';
import { reshape } from '../../../render/modelling/reshape.ts';
import { LAYER } from '../../../render/shading/layers.ts';
import type { Food } from '../../../sim/items/food.ts';
import type { Item } from '../../../sim/items/item.ts';
import type { Bread } from '../food.ts';
import { type Loaf, SLICE_GRID_WIDTHS } from '../loaf.ts';
import { createBreadMaterial, crumbOf } from './bread-material.ts';
import { SLICE_THICKNESS, sliceGeometry } from './slice-geometry.ts';

const HEIGHT = SLICE_THICKNESS / SLICE_GRID_WIDTHS;
/** How much wider than a slice its shade is, in slice widths. */
const SHADE_SPILL = 0.45;

/** A slice is modelled upright, in slice widths. */
function laidFlat(slice: Mesh): Mesh {
  slice.rotation.x = -Math.PI / 2;
  slice.scale.setScalar(1 / SLICE_GRID_WIDTHS);
  slice.renderOrder = LAYER.topSlice;
  return slice;
}

class Slice extends Figure {
  readonly height = HEIGHT;
  private readonly mesh: Mesh;
  private readonly whole = new Group();
  private readonly shade: Shade;
  /** Only on a day when a knife can get at it. */
  private readonly scatter: ((item: Item) => void) | undefined;
  private seed = 0;

  constructor(
    private readonly loaf: Loaf,
    material: Material,
    scatterOn?: (slice: Mesh, loaf: Loaf) => (item: Item) => void,
  ) {
    super();
    this.mesh = laidFlat(new Mesh(undefined, material));
    this.scatter = scatterOn?.(this.mesh, loaf);
    const shaded = (widths: number): number => (widths + SHADE_SPILL) / SLICE_GRID_WIDTHS;
    this.shade = new Shade(shaded(loaf.width), shaded(loaf.height));
    this.body.add(this.whole.add(this.mesh), this.shade.mesh);
    this.cut(0);
  }

  protected override laidOut(): null {
    return null;
  }

  protected pose(portrait: Portrait): void {
    const { item } = portrait;
    if (item.seed !== this.seed) this.cut(item.seed);
    this.shade.place(0.03, -0.02, 0, this.turnOver(this.whole, portrait));
    this.scatter?.(item);
  }

  private cut(seed: number): void {
    this.seed = seed;
    reshape(this.mesh, sliceGeometry(this.loaf, seed, this.scatter ? 'worked' : 'cooked'));
  }
}

export const MODELS: FoodModels = async (food, { atlas, isWorked }) => {
  const { loaf, length } = food as Food & Bread;
  const crumb = crumbOf(food, atlas);
  if (length) return (await import('./loaf-model.ts')).loafKit(loaf, crumb);
  const plain = createBreadMaterial(crumb);
  const toppings = isWorked ? await import('./toppings.ts') : undefined;
  const material = toppings?.createWorkedMaterial(crumb, atlas) ?? plain;
  return {
    build: () => new Slice(loaf, material, toppings?.scatterOn),
    // One that is cut by hand is drawn as thick as it was cut.
    swelling: food.prepared && [0, 1, 0],
    stock: (seed) => {
      const shape = sliceGeometry(loaf, seed, 'stacked');
      return laidFlat(new Mesh(shape, plain).translateY(HEIGHT / 2));
    },
  };
};
