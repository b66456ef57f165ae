// What a station's `bot/index.ts` gives, and what it is told: the ticket, and nothing of the tuning.
import type { Day } from '../recipe/day.ts';
import type { Task } from '../recipe/recipe.ts';
import type { Command } from '../sim/commands.ts';
import { itemsSeen } from '../sim/glances.ts';
import type { Film, Food } from '../sim/items/food.ts';
import type { Percept } from '../sim/percept.ts';
import type { Looks } from '../sim/variation.ts';
import { look, type Script, waitUntil } from './script.ts';

/** A task as a cook reads it. */
export interface Chore<Wanted extends object = object> extends Omit<Task<Wanted>, 'portion'> {
  /** The ids of its items. */
  readonly ids: readonly string[];
  /** As it usually is. */
  readonly food: Pick<Food, 'id' | 'kind' | 'traits' | 'thicknessMetres'> & {
    /** What a liquid makes in a pan. */
    readonly film?: Pick<Film, 'makes'> | undefined;
  };
  /** What shows of how this try's differs from the usual. */
  readonly looks: Looks;
}

export interface Briefing {
  readonly day: Day;
  readonly chores: readonly Chore[];
  /** Otherwise it makes each chore's `mistake`, or else the station's usual one. */
  readonly careful: boolean;
}

export interface StationBot<Wanted extends object = object> {
  /** Before any chore is begun. */
  prepare?(briefing: Briefing): Script;
  /** For a plate that is served hot: sets the next chore going slowly, to be left while another is done. */
  begin?(chore: Chore<Wanted>, briefing: Briefing): Script;
  /** Fetches its items from wherever they are, and leaves them where they can be served from. */
  cook?(chore: Chore<Wanted>, briefing: Briefing): Script;
  /**
   * In a morning, whether a chore on the heat must have the cook's eye just now, so that no work
   * is begun with a tool meanwhile. Without this, it always must.
   */
  needsWatching?(chore: Chore<Wanted>, percept: Percept): boolean;
  /** In a morning, how many chores it can have on the heat at once. Without this, one. */
  bays?(percept: Percept): number;
  /** Where each bay has controls of its own: the command that turns to one, and what is seen as if it were the only one. */
  turnTo?(bay: number): Command;
  seenFrom?(bay: number, percept: Percept): Percept;
  /** Goes along with the whole of the cooking, to mind something of its own. */
  mind?(cooking: Script, briefing: Briefing): Script;
}

export function lieIn(chore: Pick<Chore, 'ids'>, slot: string, percept: Percept): boolean {
  const there = itemsSeen(chore, percept).filter((item) => item.slot === slot && item.arrived);
  return there.length === chore.ids.length;
}

/** Carries a chore's items to a slot, or takes them from the stock, and waits until they are there. */
export function* bring(chore: Pick<Chore, 'ids' | 'food'>, to: string): Script<Percept> {
  const percept = yield* look();
  if (lieIn(chore, to, percept)) return percept;
  yield chore.ids.map((item): Command =>
    percept.items.some(({ id }) => id === item)
      ? { type: 'carry', item, to }
      : { type: 'take', food: chore.food.id, to },
  );
  return yield* waitUntil((now) => lieIn(chore, to, now));
}
