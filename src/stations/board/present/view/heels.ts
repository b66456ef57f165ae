// What is left of a loaf is no item, so the board draws it, with that loaf's own model.
import { Group } from 'three/webgpu';

import type { FoodModel, FoodModels, Surroundings } from '../../../../render/food/food-model.ts';
import type { Shared, StationFrame } from '../../../../render/station-view.ts';
import type { Food } from '../../../../sim/items/food.ts';
import { type Item, itemCalled } from '../../../../sim/items/item.ts';
import type { Heel } from '../../rules/state.ts';
import { MIDDLE } from './layout.ts';

const FAMILIES = import.meta.glob<FoodModels>('../../../../foods/*/present/model.ts', {
  import: 'MODELS',
});
const RAW = { browning: 0, dryness: 0, charred: 0 };
/** The slice stands in for it, without all that has happened to the slice since. */
const UNTOUCHED: Partial<Item> = {
  doneness: [RAW, RAW],
  stains: [null, null],
  cooked: {},
  flipped: false,
  turned: false,
  flipTick: null,
};

export class Heels {
  readonly root = new Group();
  /** By the id of the food. */
  private readonly models = new Map<string, FoodModel>();

  constructor(private readonly shared: Shared) {
    this.root.position.copy(MIDDLE);
  }

  async load(loaves: readonly Food[]): Promise<void> {
    for (const loaf of loaves.filter(({ id }) => !this.models.has(id))) {
      const models = await FAMILIES[`../../../../foods/${loaf.family}/present/model.ts`]!();
      const model = (await models(loaf, { ...this.shared, isWorked: false })).build();
      model.root.scale.setScalar(loaf.width);
      model.root.visible = false;
      this.models.set(loaf.id, model);
      this.root.add(model.root);
    }
  }

  show(heel: Heel | null, surroundings: Surroundings, frame: StationFrame): void {
    const slice = heel && itemCalled(heel.slice, frame);
    for (const [id, model] of this.models) {
      model.root.visible = Boolean(slice) && id === heel?.food;
      if (!heel || !slice || !model.root.visible) continue;
      const { shownTick: tick, seconds, reducedMotion } = frame;
      const food = { ...frame.setup.foods[id]!, cut: () => [heel.piece.outline] };
      const still = { hovered: false, lift: 0, plated: 0, bites: 0, served: null };
      model.update(
        { ...slice, ...UNTOUCHED },
        { ...surroundings, ...still, food, tick, seconds, reducedMotion },
      );
    }
  }
}
