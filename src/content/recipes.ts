// From a day to its recipe: every name looked up, and every default filled in.
import type { Day, Step } from '../recipe/day.ts';
import type { Doneness, Recipe, Task } from '../recipe/recipe.ts';
import type { Food } from '../sim/items/food.ts';
import { PLATE } from '../sim/items/slot.ts';
import type { Place } from '../sim/sources/environment.ts';
import type { Portion } from '../sim/state.ts';
import { foodsIn, VERBS } from './catalogue.ts';
import { DEFAULT_TUNING } from './tuning.ts';

/** Unless it says otherwise, a step that is not an item's last goes this share of the way to its colour. */
const EARLIER_SHARE = 0.45;
/** With no colour to go by, it warms the middle to this many °C. */
const EARLIER_CORE = 48;

export function namesIn({ item }: Step): readonly string[] {
  return typeof item === 'string' ? [item] : item;
}

function portionOf(
  name: string,
  { items, steps }: Day,
  foods: Readonly<Record<string, Food>>,
): Portion {
  const entry = items[name]!;
  const food = foods[typeof entry === 'string' ? entry : entry.food]!;
  const count = typeof entry === 'string' ? food.count : entry.count;
  const first = steps.find((step) => namesIn(step).includes(name));
  return {
    name,
    food,
    ids: count === 1 ? [name] : Array.from({ length: count }, (_, piece) => `${name}.${piece + 1}`),
    start: first ? VERBS[first.do]!.start : PLATE,
  };
}

function partWay({ browning }: Doneness): Readonly<Record<keyof Doneness, unknown>> {
  const byColour = browning !== undefined;
  return {
    browning: byColour ? browning * EARLIER_SHARE : null,
    core: byColour ? null : EARLIER_CORE,
    through: false,
  };
}

function taskOf(step: number, portion: Portion, { steps }: Day): Task {
  const { do: name, item: _item, mistake, ...keys } = steps[step]!;
  const verb = VERBS[name]!;
  const isLast = !steps
    .slice(step + 1)
    .some((later) => VERBS[later.do]!.heats && namesIn(later).includes(portion.name));
  const usual = { ...verb.defaults, ...portion.food.verbs[name] };
  const said = Object.entries(keys).filter(([, value]) => value !== undefined);
  const all = {
    ...usual,
    ...(verb.heats && !isLast && partWay(usual)),
    ...Object.fromEntries(said),
  };
  // A step takes a default away with null.
  const wanted = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
  return { step, verb: name, station: verb.station, portion, wanted, isLast, mistake };
}

/** The day must have passed its schema. It need not be one that can be cooked well. */
export function recipeOf(day: Day, tuning = DEFAULT_TUNING, withoutSources = false): Recipe {
  const foods = foodsIn(tuning);
  // As the steps come to them, since the order of a file's keys must change nothing.
  const names = new Set([...day.steps.flatMap(namesIn), ...Object.keys(day.items).toSorted()]);
  const portions = [...names].map((name) => portionOf(name, day, foods));
  const tasks = day.steps.flatMap((step, index) =>
    namesIn(step).map((name) =>
      taskOf(
        index,
        portions.find((portion) => portion.name === name)!,
        day,
      ),
    ),
  );
  const places: Readonly<Record<string, Place>> = tuning.places;
  const place = places[day.place]!;
  return {
    day,
    place: { ...place, wind: day.wind ?? place.wind },
    foods,
    portions,
    tasks,
    tuning,
    withoutSources,
  };
}
