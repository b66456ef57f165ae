// All that shared code knows of a station. Its picture, sound, prompts, lines, bot and measures are
// found by their places in its folder.
import type * as v from 'valibot';

import type { Finding } from '../scoring/finding.ts';
import type { Served } from '../scoring/served.ts';
import type { Command } from '../sim/commands.ts';
import type { Item } from '../sim/items/item.ts';
import type { Scene, StationRules, TickContext } from '../sim/state.ts';
import type { Drawn } from '../sim/variation.ts';
import type { Controls } from './controls.ts';
import type { Recipe, Task } from './recipe.ts';
import type { OrderLine } from './ticket.ts';

export interface VerbListing<Wanted extends object = object> {
  /** "fried". */
  readonly done: string;
  /** The slot in which it cooks, or null if it does not heat. */
  readonly heatsIn: string | null;
  /** Without this, a food has to list it among its verbs. */
  readonly suitsAll?: boolean;
  /** Whether a morning's tickets may ask for it. */
  readonly inMornings?: boolean;
  /** Whether a step may ask it of an item that has others on it. */
  readonly warmsStacks?: boolean;
  /** What a step may say besides `do`, `item` and `mistake`. Each is optional, and has no default here. */
  readonly keys: v.ObjectEntries;
  readonly defaults: Wanted;
  /** The slot that an item starts in when this is its first step, or null to take it from the stock. */
  readonly start: string | null;
  /** Where a day with this step is cooked, if it does not say. */
  readonly place?: string;
}

export interface VerbWorkings<Setup = unknown, State = unknown, Wanted extends object = object> {
  /** What is said to be done, if not the food: "jam". */
  noun?(task: Task<Wanted>): string;
  /** Why no cook could do this step in this recipe, to follow "step 2 (fry rasher) ". */
  objection?(task: Task<Wanted>, recipe: Recipe): string | null;
  /** Does to an item in a trial kitchen whatever later steps must find done, besides moving it. */
  rehearse?(task: Task<Wanted>, item: Item, trial: TickContext): void;
  /** Whether the cook has made a start, before which no key serves. Without this: once it has heated an item. */
  isBegun?(task: Task<Wanted>, state: State, scene: Scene): boolean;
  /** It states all that is judged. */
  ticket(task: Task<Wanted>, recipe: Recipe, setup: Setup): OrderLine[];
  /** It is asked only if the task's items are on the plate. */
  judge(task: Task<Wanted>, served: Served, setup: Setup, state: State): Finding[];
}

export interface Verb<Setup = unknown, State = unknown, Wanted extends object = object>
  extends VerbListing<Wanted>, VerbWorkings<Setup, State, Wanted> {}

/** A kind of gear, which a day names under `gear`. */
export interface GearKind {
  readonly id: string;
  /** "Oven". */
  readonly label: string;
  /** Every piece that a day may name, with its name. */
  readonly names: Readonly<Record<string, string>>;
  /** The piece that a recipe is cooked on. */
  used(recipe: Recipe): string | undefined;
  /** The pieces that a careful cook could do this recipe on. None, if it has no use for the kind. */
  options(recipe: Recipe): readonly string[];
}

export interface Range {
  readonly min: number;
  readonly max: number;
  /** Whole numbers only. */
  readonly whole?: boolean;
}

/** What schemas, tuning and recipes need to know of a station. Every visitor downloads it. */
export interface Listing<Tuning extends object = object, Wanted extends object = object> {
  readonly commands: v.VariantOptions<'type'>;
  /** Its numbers, which are tuned under its id. */
  readonly tuning: Tuning;
  /** By the end of a value's path, where the usual range will not do. */
  readonly ranges?: Readonly<Record<string, Range>>;
  readonly verbs: Readonly<Record<string, VerbListing<Wanted>>>;
  readonly gear?: readonly GearKind[];
  /** What a day's `fittings` can add to it. */
  readonly fittings?: readonly string[];
  /** What a day's `teaches`, and a step's `mistake`, can name. */
  readonly lessons?: readonly string[];
  readonly mistakes?: readonly string[];
  /** The keys of its criteria that are listed only when something has gone wrong. */
  readonly mishaps?: readonly string[];
  /** How a player turns to it. Without this, its controls are on offer wherever the player looks. */
  readonly look?: {
    readonly label: string;
    readonly key: string;
    readonly hotspots: readonly string[];
  };
  /** Whether it is in the kitchen although no step has its verbs. */
  comesUnasked?(recipe: Recipe): boolean;
}

/** What a kitchen needs that has the station in it. */
export interface Workings<
  Tuning extends object = object,
  Setup = unknown,
  State = unknown,
  Wanted extends object = object,
> {
  readonly rules: StationRules<Setup, State>;
  readonly verbs: Readonly<Record<string, VerbWorkings<Setup, State, Wanted>>>;
  /** It may have no tasks. It must also cope with a recipe that an objection would refuse. */
  setUp(tasks: readonly Task<Wanted>[], recipe: Recipe, tuning: Tuning): Setup;
  /** Those rows of its setup that differ from try to try, which the ticket remarks on. In a morning, `tasks` are one ticket's. */
  varying?(setup: Setup, tasks: readonly Task<Wanted>[]): readonly Drawn[];
  /** The ids of foods of which it has an endless supply. */
  stock?(setup: Setup): readonly string[];
  /** `queued` are commands that the next tick will obey, so that two quick presses count as two. */
  controls(state: State, setup: Setup, scene: Scene, queued: readonly Command[]): Controls;
  /** What the ticket says of it, and what the judge finds of it, apart from any one step. */
  terms?(setup: Setup, recipe: Recipe): string[];
  inspect?(served: Served, setup: Setup, state: State): Finding[];
  /** Advice in place of a step's own, where the fault was this station's doing. */
  blame?(finding: Finding, task: Task, served: Served): string | undefined;
  /** For the alarm, by the `cause` that its rules give to smoke of its own. Each starts with its id. */
  readonly smokeAdvice?: Readonly<Record<string, string>>;
  /** Whether its picture moves by itself just now. */
  isAstir?(state: State, setup: Setup, scene: Scene): boolean;
  /** What a thermal camera sees of it, apart from the food. */
  thermal?(state: State, setup: Setup): Thermal;
}

/** Both halves. A small station is written as this, in one file. */
export interface Station<
  Tuning extends object = object,
  Setup = unknown,
  State = unknown,
  Wanted extends object = object,
>
  extends Listing<Tuning, Wanted>, Workings<Tuning, Setup, State, Wanted> {
  readonly verbs: Readonly<Record<string, Verb<Setup, State, Wanted>>>;
}

export interface Thermal {
  /** A surface's heat field, which is a share of `level` on the dial's scale. */
  readonly maps: readonly {
    readonly label: string;
    readonly surface: number;
    readonly level: number;
    /** Food has an outline, and a source fills its grid. */
    readonly shape: 'outline' | 'square' | 'round';
  }[];
  readonly thermometers: readonly (readonly [label: string, kelvin: number])[];
}
