import { float } from 'three/tsl';

import type { Portrait } from '../../../render/food/cooked.ts';
import { Figure } from '../../../render/food/figure.ts';
import type { FoodModels } from '../../../render/food/food-model.ts';
import { filmShade, strandMaterial, Strands } from '../../../render/food/shreds.ts';
import type { Mesh } from 'three/webgpu';

/** A strand is drawn narrower than the texels that it takes on the grid. */
const FINER = 0.55;

class Zest extends Figure {
  readonly height = 0.004;
  private readonly strands: Strands;

  constructor(strands: Strands, shade: Mesh) {
    super();
    this.strands = strands;
    this.body.add(strands.root.add(shade));
  }

  protected override laidOut(): null {
    return null;
  }

  protected pose(portrait: Portrait): void {
    this.strands.root.scale.x = portrait.item.flipped ? -1 : 1;
    this.strands.show(portrait);
  }
}

export const MODELS: FoodModels = (food, { atlas }) => {
  const material = strandMaterial(food, atlas, float(0.7));
  const shade = filmShade(atlas);
  const shreds = { ...food.shreds!, breadth: FINER * food.shreds!.breadth };
  return { build: () => new Zest(new Strands(shreds, material), shade.clone()) };
};
