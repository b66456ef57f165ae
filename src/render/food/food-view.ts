import { Group } from 'three/webgpu';

import { ROOM_TEMPERATURE } from '../../heat/core.ts';
import { settledPeaks } from '../../sim/items/inside.ts';
import type { HobFood } from '../../stations/hob/rules/setup.ts';
import type { Shared } from '../station-view.ts';
import { Bacon } from '../../foods/bacon/present/bacon.ts';
import { Cooked } from './cooked.ts';
import { Egg } from '../../foods/egg/present/egg.ts';
import { Fish } from '../../foods/fish/present/fish.ts';
import type { FoodFrame, FoodModel } from './food-model.ts';
import { CHIPS } from '../../foods/vegetables/present/chips.ts';
import { Pieces } from '../../foods/vegetables/present/pieces.ts';
import { STIR_FRY } from '../../foods/vegetables/present/stir-fry.ts';
import { Steak } from '../../foods/steak/present/steak.ts';

export type { FoodFrame } from './food-model.ts';

const BUILDERS: Readonly<Record<HobFood['kind'], (cooked: Cooked, shared: Shared) => FoodModel>> = {
  steak: (cooked, { materials }) => new Steak(cooked, materials.prop),
  stirFry: (cooked, { materials }) => new Pieces(cooked, STIR_FRY, materials.prop),
  egg: (cooked, { materials }) => new Egg(cooked, materials.prop),
  chips: (cooked, { materials }) => new Pieces(cooked, CHIPS, materials.prop),
  bacon: (cooked) => new Bacon(cooked),
  fish: (cooked, { materials }) => new Fish(cooked, materials.prop),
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
  private shown: { readonly food: HobFood; readonly model: FoodModel } | null = null;
  private settled: readonly number[] | null = null;

  constructor(shared: Shared) {
    this.shared = shared;
    this.cooked = new Cooked(shared.atlas);
  }

  dress(food: HobFood): void {
    const model = (this.models[food.kind] ??= BUILDERS[food.kind](this.cooked, this.shared));
    this.shown = { food, model };
    this.settled = null;
    this.height = model.dress(food);
    this.root.clear().add(model.root);
  }

  update(frame: FoodFrame): void {
    if (this.shown === null) return;
    const { food, model } = this.shown;
    const { hob, cut } = frame;
    // The judge lets it finish cooking in its own heat, and what is cut open has to agree.
    this.settled = cut ? (this.settled ?? settledPeaks(hob.food, food, ROOM_TEMPERATURE)) : null;
    const portrait = { ...frame, peaks: this.settled ?? hob.food.peaks };
    this.cooked.show(portrait);
    model.update(portrait);
  }
}
