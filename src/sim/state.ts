import type { Op } from '../engine/fields/ops.ts';
import type { KitchenEvent } from './events.ts';
import type { Food } from './items/food.ts';
import type { Item } from './items/item.ts';
import type { Environment, Place } from './sources/environment.ts';
import type { StationRules } from './station.ts';
import type { LiveSurface } from './surfaces.ts';
import type { Cooking } from './tuning.ts';

/** So many pieces of one food, which a recipe calls by one name. */
export interface Portion {
  readonly name: string;
  readonly food: Food;
  /** The id of each piece. One by itself has the portion's name. */
  readonly ids: readonly string[];
  /** The slot that it starts in, or null if it is to be taken from the stock. */
  readonly start: string | null;
}

/** What does not change during a cook. */
export interface KitchenSetup {
  readonly seed: number;
  readonly cooking: Cooking;
  readonly place: Place;
  readonly foods: Readonly<Record<string, Food>>;
  readonly portions: readonly Portion[];
  /** The ids of foods that never run out, such as the loaves on a board. */
  readonly stock: readonly string[];
  /** Those in the kitchen today, in the order in which they are stepped. */
  readonly stations: readonly { readonly rules: StationRules; readonly setup: unknown }[];
  /** The station that is looked at first. */
  readonly focus: string;
}

/**
 * Plain JSON, so that it can be hashed and copied. With the fields, it is the whole of a cook.
 * Whatever lies under a key named `show`, at any depth, is for the picture and the sound. No rule
 * reads it, and the hash leaves it out.
 */
export interface KitchenState {
  /** Ticks done. */
  tick: number;
  /** By handle. */
  readonly surfaces: (LiveSurface | null)[];
  readonly env: Environment;
  readonly items: Item[];
  /** How many pieces have come from the stock. */
  taken: number;
  /** By id. Only a station knows what is in its own. */
  readonly stations: Record<string, unknown>;
  /** The station being looked at. The rest go on cooking. */
  focus: string;
  served: boolean;
}

/** What a tick of the rules gives out. Rules never touch a texel: they ask for ops. */
export interface Effects {
  readonly ops: Op[];
  readonly events: KitchenEvent[];
}

/** A cook as it stands, for whoever only looks. */
export interface Scene {
  readonly kitchen: KitchenState;
  readonly setup: KitchenSetup;
}

/** What the rules work with during one tick. */
export interface TickContext extends Scene, Effects {
  readonly tick: number;
  readonly seed: number;
  readonly env: Environment;
}

export function contextOf(
  { kitchen, setup }: Scene,
  { ops, events }: Effects = { ops: [], events: [] },
): TickContext {
  return { kitchen, setup, tick: kitchen.tick, seed: setup.seed, env: kitchen.env, ops, events };
}
