// A day with every default filled in. The kitchen, the ticket, the judge and the bots all start from this.
import type { SharedStandards } from '../scoring/standards.ts';
import type { Food } from '../sim/items/food.ts';
import type { Place } from '../sim/sources/environment.ts';
import { sourceProfile, type SourceTables } from '../sim/sources/profiles.ts';
import type { SourceProfile } from '../sim/sources/source.ts';
import type { Portion } from '../sim/state.ts';
import type { Cooking, Weather } from '../sim/tuning.ts';
import type { Draw } from '../sim/variation.ts';
import type { Day } from './day.ts';

/** The part of the tuning that is no one station's. */
export interface SharedTuning extends SourceTables {
  readonly cooking: Cooking;
  readonly weather: Weather;
  readonly judge: SharedStandards;
}

/** One step, for one of its items. */
export interface Task<Wanted extends object = object> {
  /** Counted from 0. */
  readonly step: number;
  readonly verb: string;
  /** The id of the station that has the verb. */
  readonly station: string;
  readonly heats: boolean;
  readonly portion: Portion;
  /** The name of the item that it is to go on. */
  readonly on: string | undefined;
  /** The step's keys, over the food's defaults for the verb, over the verb's own. */
  readonly wanted: Wanted;
  /** False if an earlier step is about the item. */
  readonly isFirst: boolean;
  /** False if a later step heats the item again. Only the last is judged on colour and the middle. */
  readonly isLast: boolean;
  /** If it heats a stack: whether its item is the one that the step names, or lies on that. */
  readonly inStack: 'base' | 'rider' | null;
  readonly mistake: string | undefined;
}

export interface Recipe {
  readonly day: Day;
  readonly place: Place;
  readonly foods: Readonly<Record<string, Food>>;
  readonly portions: readonly Portion[];
  /** In the order of the steps. */
  readonly tasks: readonly Task[];
  readonly tuning: SharedTuning;
  /** For the reference cooks: every station gets its knob at once. */
  readonly withoutSources: boolean;
  /** For a station to vary its own gear and jars by. The foods have been varied already. */
  readonly draw: Draw;
}

/** Those of one station, which knows what its own verbs want. */
export function tasksAt<Wanted extends object>(station: string, { tasks }: Recipe): Task<Wanted>[] {
  return tasks.filter((task) => task.station === station) as Task<Wanted>[];
}

/** Whether two tasks are about one item, which may be another food by the later of them. */
export function shareItem(first: Pick<Task, 'portion'>, second: Pick<Task, 'portion'>): boolean {
  return first.portion.name === second.portion.name;
}

/** The tasks before this one that are about the same item. */
export function tasksBefore(task: Task, { tasks }: Recipe): Task[] {
  return tasks.filter((other) => other.step < task.step && shareItem(other, task));
}

export function sourceFor(id: string, { tuning, withoutSources }: Recipe): SourceProfile | null {
  return withoutSources ? null : sourceProfile(tuning, id);
}

export function isFitted(fitting: string, { day }: Pick<Recipe, 'day'>): boolean {
  return day.fittings?.includes(fitting) ?? false;
}
