import { recipeOf } from '../content/recipes.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Day } from '../recipe/day.ts';
import { recipeOfTicket } from '../recipe/morning.ts';
import { type Recipe, tasksAt } from '../recipe/recipe.ts';
import { secondsToTicks } from '../sim/clock.ts';
import { whole } from '../sim/commands.ts';
import { PLATE } from '../sim/items/slot.ts';
import type { KitchenSetup, Scene } from '../sim/state.ts';
import { loadStations, stationCalled, STATIONS } from '../stations/index.ts';

export const MAX_SEED = 0xffffffff;
export const DEFAULT_SEED = 1;
export const SeedSchema = whole(0, MAX_SEED);

/** With its commands, this decides every bit of a cook. */
export interface Plan {
  readonly day: Day;
  readonly seed: number;
  readonly tuning: Tuning;
  /** For the reference cooks: every station gets its knob at once. It is never recorded. */
  readonly withoutSources?: true;
}

/** A kitchen's setup, with the recipe that it was made for. */
export interface DaySetup extends KitchenSetup {
  readonly recipe: Recipe;
}

export interface DayScene extends Scene {
  readonly setup: DaySetup;
}

function stationsFor(recipe: Recipe): string[] {
  const { open, stations } = recipe.day;
  return STATIONS.filter((station) => {
    const { id, look } = station;
    const isAsked = open ? look : tasksAt(id, recipe).length > 0 || stations.includes(id);
    return isAsked || station.comesUnasked?.(recipe);
  }).map(({ id }) => id);
}

/** What the page awaits before `setupFor`. A day of the calendar takes its own stations, and any other all. */
export function loadStationsFor({ day, tuning }: Plan): Promise<void> {
  const isPlain = day.number > 0 && !day.open;
  return isPlain ? loadStations(stationsFor(recipeOf(day, tuning))) : loadStations();
}

export function setupFor({ day, seed, tuning, withoutSources }: Plan): DaySetup {
  const recipe = recipeOf(day, tuning, { seed, withoutSources });
  const stations = stationsFor(recipe).map((id) => {
    const station = stationCalled(id);
    const setup = station.setUp(tasksAt(id, recipe), recipe, tuning[id]!);
    return { rules: station.rules, setup, stock: station.stock?.(setup) ?? [] };
  });
  const { place, foods, portions, tasks } = recipe;
  const stock = stations.flatMap((station) => station.stock);
  const focus =
    tasks[0]?.station ?? stations.find((each) => each.stock.length > 0)?.rules.id ?? PLATE;
  const { cooking, weather, hotSpots, materials } = tuning;
  return {
    recipe,
    seed,
    cooking,
    weather,
    hotSpots,
    materials,
    place,
    foods,
    portions,
    isOpen: day.open === true,
    arrivals: day.tickets?.map(({ at, patience }) => ({
      tick: secondsToTicks(at),
      patienceTicks: secondsToTicks(patience),
    })),
    stock,
    stations,
    focus,
  };
}

const OF_TICKETS = new WeakMap<Recipe, DaySetup>();

/** A morning's kitchen as one ticket has it: every station as it is, and that ticket's recipe alone. */
export function setupOfTicket(ticket: number | null, setup: DaySetup): DaySetup {
  const recipe = recipeOfTicket(ticket, setup.recipe);
  if (!OF_TICKETS.has(recipe)) OF_TICKETS.set(recipe, { ...setup, recipe });
  return OF_TICKETS.get(recipe)!;
}

/** The recipe that the cook is at work on. */
export function recipeInHand({ kitchen: { rail }, setup: { recipe } }: DayScene): Recipe {
  return rail ? recipeOfTicket(rail.inHand, recipe) : recipe;
}
