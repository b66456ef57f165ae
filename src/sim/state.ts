// A kitchen, its stations' rules and their slots. Each is described by way of the others.
import type { SurfaceKind } from '../engine/fields/layout.ts';
import type { Op } from '../engine/fields/ops.ts';
import type { CookingMaterials } from '../heat/core.ts';
import type { Command } from './commands.ts';
import type { Cues } from './cues.ts';
import type { KitchenEvent } from './events.ts';
import type { Contacts } from './items/contact.ts';
import type { Floor } from './items/floor.ts';
import type { Food } from './items/food.ts';
import type { Item } from './items/item.ts';
import type { Readings, Watch } from './readings.ts';
import type { Environment, Place } from './sources/environment.ts';
import type { Cooking, HotSpots, Weather } from './tuning.ts';

/** So many pieces of one food, which a recipe calls by one name. */
export interface Portion {
  readonly name: string;
  /** A task has it as its step finds it, and a kitchen as it is to be served. */
  readonly food: Food;
  /** What it is before any step. */
  readonly raw: Food;
  /** The id of each piece. One by itself has the portion's name. */
  readonly ids: readonly string[];
  /** Those that it starts with, where a step makes more or fewer of them. */
  readonly rawIds?: readonly string[];
  /** The slot that it starts in, or null if it is to be taken from the stock. */
  readonly start: string | null;
  /** In a morning, the ticket that orders it, counted from 0. */
  readonly ticket?: number;
}

/** When a morning's ticket comes in, and how long its customer waits before minding. */
export interface Arrival {
  readonly tick: number;
  readonly patienceTicks: number;
}

/** A ticket that is done with. */
export interface Departure {
  readonly ticket: number;
  readonly tick: number;
  readonly isServed: boolean;
}

/** A morning's tickets, each known by its number from 0. */
export interface Rail {
  /** The ticket at each place. One that is done with keeps its place while its plate goes out. */
  readonly places: (number | null)[];
  /** The one whose plate is in front of the cook, and for which food is taken and put in. */
  inHand: number | null;
  /** How many have left the queue at the door. */
  admitted: number;
  readonly departures: Departure[];
  /** Those that were open while the smoke alarm rang. */
  readonly alarmed: number[];
}

export interface LiveSurface {
  readonly kind: SurfaceKind;
  /** A probe from before this tick is of whatever had the handle last. */
  readonly takenTick: number;
}

/** What does not change during a cook. */
export interface KitchenSetup {
  readonly seed: number;
  readonly cooking: Cooking;
  readonly weather: Weather;
  readonly hotSpots: HotSpots;
  readonly materials: CookingMaterials;
  readonly place: Place;
  readonly foods: Readonly<Record<string, Food>>;
  readonly portions: readonly Portion[];
  /** In an open kitchen nothing is ordered, and each piece from the stock is a portion by itself. */
  readonly isOpen: boolean;
  /** Of a morning's tickets, earliest first. Their portions come into the kitchen with them. */
  readonly arrivals?: readonly Arrival[] | undefined;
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
  /** How much smoke came before the alarm: of each food by its id, and of each of the stations' causes. */
  readonly smoked: Readonly<Record<'foods' | 'causes', Record<string, number>>>;
  readonly items: Item[];
  /** How many pieces have come from the stock. */
  taken: number;
  /** By id. Only a station knows what is in its own. */
  readonly stations: Record<string, unknown>;
  /** The station being looked at. The rest go on cooking. */
  focus: string;
  /** Only a morning has one. */
  readonly rail?: Rail;
  /** The bell has rung, or in a morning the last ticket is done with. */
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

export interface Slot {
  readonly id: string;
  /** Where an item in it is: "in the pan". */
  readonly where: string;
  /** How long an item takes to come here, and to go from here to the plate. */
  readonly arrivingTicks: number;
  readonly leavingTicks?: number;
  /** The kind of the event of an arrival. Without this, `landed`. */
  readonly arrivalEvent?: string;
  /** Without one, it holds any number of items wherever they fall. */
  readonly floor?: Floor;
  /** Why nothing in it can be reached just now, and nothing put in. */
  readonly closed?: string | null;
  /** Why an item in it cannot be served from there. */
  readonly whyNotServe?: string | null;
  /** Why nothing can be laid on an item in it. */
  readonly whyNotStack?: string;
  /** What a player is told before putting anything in it that has been worked on. */
  readonly warning?: string;
  /** Whether the cook can put something in it without turning to its station. */
  readonly unwatched?: boolean;
  /** Whether a liquid can be poured into it. No other slot that cooks will have one. */
  readonly takesLiquids?: boolean;
  /** Whether what is in it cannot be seen. */
  readonly hidden?: boolean;
  /** Its items are cooked once in this many ticks, each in a tick of its own. */
  readonly everyTicks?: number;
  /** Why it would not hold this item. */
  refusal?(item: Item, food: Food): string | null;
  /** Without this, or where it gives null, an item lies in the room's air. */
  contacts?(item: Item, food: Food): Contacts | null;
  /** Tells the station what the cook has just done. */
  notice?(what: 'entered' | 'left' | 'slid' | 'flipped', item: Item, context: TickContext): void;
}

/** What the weather can do to a station's fire. */
export interface Flame {
  /** How far its gas is turned on, 0..10. */
  readonly gasDial: number;
  /** Whether a lid keeps the wind off it. */
  readonly covered: boolean;
}

/** What the tick asks of a station. recipe/station.ts adds what a recipe and a player ask. */
export interface StationRules<Setup = unknown, State = unknown, Percept = unknown> {
  /** Its folder's name, and what the types of its commands and the ids of its slots start with. */
  readonly id: string;
  /** Comes after the day's items have been laid out. */
  create(setup: Setup, context: TickContext): State;
  obey(state: State, setup: Setup, command: Command, context: TickContext): void;
  /** Moves its own parts on by a tick. The items are cooked afterwards, from its slots' contacts. */
  step(state: State, setup: Setup, context: TickContext): void;
  /** As they are now. */
  slots?(state: State, setup: Setup, scene: Scene): Slot[];
  /** Fields of its own to probe. Every item's browning and dryness are probed anyway. */
  watches?(state: State, setup: Setup, scene: Scene): Watch[];
  sense?(state: State, setup: Setup, readings: Readings, scene: Scene): void;
  /** What rises from it, apart from the food. */
  cues?(state: State, setup: Setup, scene: Scene): Cues;
  /** Null unless it burns gas. */
  flame?(state: State, setup: Setup): Flame | null;
  /** What a player could see and hear of it. */
  perceive(state: State, setup: Setup, readings: Readings, scene: Scene): Percept;
  /** Whether a command turns the cook toward it. Without this, every one does. */
  drawsTheEye?(command: Command): boolean;
}
