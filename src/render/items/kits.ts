// Finds each food's models in its family's folder, and keeps them from one cook to the next.
import { Group } from 'three/webgpu';

import { VERBS } from '../../content/catalogue.ts';
import { sum } from '../../engine/math/scalar.ts';
import type { Food } from '../../sim/items/food.ts';
import { RAIL_PLACES } from '../../sim/service/rail.ts';
import type { KitchenSetup } from '../../sim/state.ts';
import { hasStation } from '../../sim/station.ts';
import type { FoodKit, FoodModel, FoodModels } from '../food/food-model.ts';
import type { Shared } from '../station-view.ts';

const FAMILIES = import.meta.glob<FoodModels>('../../foods/*/present/model.ts', {
  import: 'MODELS',
});

/** A food's kit, and every model that has been built from it. */
export interface Shelf {
  readonly kit: FoodKit;
  readonly models: FoodModel[];
}

export type Shelves = ReadonlyMap<string, Shelf>;

function modelsOf({ family }: Food): Promise<FoodModels> {
  return FAMILIES[`../../foods/${family}/present/model.ts`]!();
}

/** How many pieces of a food can be out together, as they come, are served, or are on the way to that. */
export function mostAtOnce(id: string, { portions, foods }: KitchenSetup): number {
  const leadsTo = (from: Food, to: string): boolean =>
    Object.values(from.becomes ?? {}).includes(to);
  const byTicket: number[] = [];
  for (const { raw, food, ids, rawIds = ids, ticket = 0 } of portions) {
    const isMade = food.id === id || (leadsTo(raw, id) && leadsTo(foods[id]!, food.id));
    const pieces = Math.max(isMade ? ids.length : 0, raw.id === id ? rawIds.length : 0);
    byTicket[ticket] = (byTicket[ticket] ?? 0) + pieces;
  }
  return sum(byTicket.toSorted((first, second) => second - first).slice(0, RAIL_PLACES));
}

export class Kits {
  private readonly shared: Shared;
  private readonly shelves = new Map<string, Shelf>();

  constructor(shared: Shared) {
    this.shared = shared;
  }

  /** By the id of each food that the day can show. An open kitchen starts with none built. */
  async load(setup: KitchenSetup, isWorked: boolean): Promise<Shelves> {
    const { isOpen, portions, stock } = setup;
    if (!isOpen)
      return this.build([...portions.map(({ raw }) => raw.id), ...stock], setup, isWorked);
    // They are downloaded now, so that no cook waits on the network with a pan on.
    await Promise.all(Object.values(setup.foods).map(modelsOf));
    return new Map();
  }

  /** For these foods, and for all that they can become in this kitchen. */
  async build(wanted: readonly string[], setup: KitchenSetup, isWorked: boolean): Promise<Shelves> {
    const ids = new Set(wanted);
    // A set goes on to what is added to it.
    for (const id of ids) {
      for (const [verb, next] of Object.entries(setup.foods[id]!.becomes ?? {}))
        if (hasStation(setup, VERBS[verb]!.station)) ids.add(next);
    }
    const loading = [...ids].map(
      async (id) => [id, await this.shelf(setup.foods[id]!, isWorked)] as const,
    );
    return new Map(await Promise.all(loading));
  }

  private async shelf(food: Food, isWorked: boolean): Promise<Shelf> {
    // The lab can retune a food and keep its id.
    const key = JSON.stringify([food.id, food.usual, isWorked]);
    const known = this.shelves.get(key);
    if (known) return known;
    const models = await modelsOf(food);
    const kit = await models({ ...food, ...food.usual, drawn: {} }, { ...this.shared, isWorked });
    const shelf = { kit, models: [kit.build()] };
    this.shelves.set(key, shelf);
    return shelf;
  }
}

/** Holds the models that no item is using, out of sight, where their pipelines can be warmed. */
export class Spares {
  readonly root = new Group();
  private readonly shelves = new Map<string, Shelf>();

  constructor() {
    this.root.visible = false;
  }

  dress(shelves: Shelves, setup: KitchenSetup): void {
    this.shelves.clear();
    this.root.clear();
    for (const [id, { kit, models }] of shelves) {
      const most = mostAtOnce(id, setup);
      while (models.length < most) models.push(kit.build());
    }
    this.add(shelves);
  }

  add(shelves: Shelves): void {
    for (const [id, shelf] of shelves) {
      if (this.has(id)) continue;
      this.shelves.set(id, shelf);
      this.root.add(...shelf.models.map(({ root }) => root));
    }
  }

  has(food: string): boolean {
    return this.shelves.has(food);
  }

  kitOf(food: string): FoodKit {
    return this.shelves.get(food)!.kit;
  }

  /** It is a spare again once its root is put back in this one. */
  take(food: string): FoodModel {
    const { kit, models } = this.shelves.get(food)!;
    const spare = models.find(({ root }) => root.parent === this.root);
    if (!spare) models.push(kit.build());
    return spare ?? models.at(-1)!;
  }
}
