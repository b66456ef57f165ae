import { Group } from 'three/webgpu';

import type { HobFood } from '../../kitchen/hob/setup.ts';
import type { Shared } from '../station-view.ts';
import { Cooked } from './cooked.ts';
import { Egg } from './egg/egg.ts';
import type { FoodFrame, FoodModel } from './food-model.ts';
import { CHIPS } from './pieces/chips.ts';
import { Pieces } from './pieces/pieces.ts';
import { STIR_FRY } from './pieces/stir-fry.ts';
import { Steak } from './steak/steak.ts';

export type { FoodFrame } from './food-model.ts';

const BUILDERS: Readonly<Record<HobFood['kind'], (cooked: Cooked, shared: Shared) => FoodModel>> = {
  steak: (cooked, { materials }) => new Steak(cooked, materials.prop),
  stirFry: (cooked) => new Pieces(cooked, STIR_FRY),
  egg: (cooked, { materials }) => new Egg(cooked, materials.prop),
  chips: (cooked) => new Pieces(cooked, CHIPS),
};

/** A hob food on y = 0, with its grid one unit wide about the origin and grid y toward -z. */
export class HobFoodView {
  readonly root = new Group();
  /** Of the whole food at rest, in grid widths. */
  height = 0;
  private readonly shared: Shared;
  private readonly cooked: Cooked;
  /** Each is built on the first day that needs it, and kept. */
  private readonly models: Partial<Record<HobFood['kind'], FoodModel>> = {};
  private shown: FoodModel | null = null;

  constructor(shared: Shared) {
    this.shared = shared;
    this.cooked = new Cooked(shared.atlas);
  }

  dress(food: HobFood): void {
    this.shown?.root.removeFromParent();
    this.shown = this.models[food.kind] ??= BUILDERS[food.kind](this.cooked, this.shared);
    this.height = this.shown.dress(food);
    this.root.add(this.shown.root);
  }

  update(frame: FoodFrame): void {
    this.cooked.show(frame);
    this.shown?.update(frame);
  }
}
