// From a day to its recipe: every name looked up, and every default filled in.
import { seedFor } from '../engine/math/random.ts';
import type { Day, Step } from '../recipe/day.ts';
import { ticketNaming, withAllTickets } from '../recipe/morning.ts';
import type { Recipe, Task } from '../recipe/recipe.ts';
import type { Doneness } from '../scoring/cooking.ts';
import { type Food, gathererOf, is } from '../sim/items/food.ts';
import { PLATE } from '../sim/items/slot.ts';
import type { Place } from '../sim/sources/environment.ts';
import type { Portion } from '../sim/state.ts';
import { drawsFrom } from '../sim/variation.ts';
import { foodsIn, VERBS } from './catalogue.ts';
import { DEFAULT_TUNING } from './tuning.ts';

/** Unless it says otherwise, a step that is not an item's last goes this share of the way to its colour. */
const EARLIER_SHARE = 0.45;
/** With no colour to go by, it warms the middle to this many °C. */
const EARLIER_CORE = 48;

export function namesIn({ item }: Step): readonly string[] {
  return typeof item === 'string' ? [item] : item;
}

function heats(step: Step): boolean {
  return VERBS[step.do]!.heatsIn !== null;
}

type Foods = Readonly<Record<string, Food>>;

type Form = Pick<Portion, 'food' | 'ids'>;

function rawFormOf(name: string, { items, steps }: Day, foods: Foods): Form {
  const entry = items[name]!;
  const named = foods[typeof entry === 'string' ? entry : entry.food]!;
  const count = typeof entry === 'string' ? named.count : entry.count;
  const first = steps.find((step) => namesIn(step).includes(name));
  return {
    food: foods[named.readyAs?.[first?.do ?? ''] ?? named.id]!,
    ids: count === 1 ? [name] : Array.from({ length: count }, (_, piece) => `${name}.${piece + 1}`),
  };
}

/** By name, as so many of the steps leave them. What has been mixed into another has no ids left. */
function formsAfter(count: number, day: Day, foods: Foods): Map<string, Form> {
  const forms = new Map(Object.keys(day.items).map((name) => [name, rawFormOf(name, day, foods)]));
  for (const step of day.steps.slice(0, count)) {
    const named = namesIn(step).map((name) => ({ name, ...forms.get(name)! }));
    const base = gathererOf(named, step.do, ({ food }) => food);
    for (const { name, food, ids } of named) {
      const next = foods[food.becomes?.[step.do] ?? food.id]!;
      if (!base) forms.set(name, { food: next, ids });
      else if (name !== base.name) forms.set(name, { food, ids: [] });
      else {
        const length = Number(step['makes'] ?? food.gathers![step.do]!.makes);
        const made = Array.from({ length }, (_, piece) => ids[piece] ?? `${name}.${piece + 1}`);
        forms.set(name, { food: next, ids: made });
      }
    }
  }
  return forms;
}

/** As a step finds it. */
function portionAt(step: number, portion: Portion, day: Day, foods: Foods): Portion {
  const { food, ids } = formsAfter(step, day, foods).get(portion.name)!;
  return food === portion.food && ids.length === portion.ids.length
    ? portion
    : { ...portion, food, ids };
}

function portionOf(name: string, day: Day, foods: Foods): Portion {
  const raw = rawFormOf(name, day, foods);
  const { food, ids } = formsAfter(day.steps.length, day, foods).get(name)!;
  const first = day.steps.find((step) => namesIn(step).includes(name));
  return {
    name,
    food,
    raw: raw.food,
    ids,
    ...(ids.length !== raw.ids.length && { rawIds: raw.ids }),
    start: first ? VERBS[first.do]!.start : PLATE,
    ...(day.tickets && { ticket: ticketNaming(name) }),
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

/** The names of the items that earlier steps have laid on this one, or on those. */
function ridersOf(name: string, earlier: readonly Step[]): string[] {
  // A set goes on to what is added to it, and stops at a circle.
  const stack = new Set([name]);
  for (const under of stack) {
    for (const rider of earlier.filter(({ on }) => on === under).flatMap(namesIn)) stack.add(rider);
  }
  return [...stack].slice(1);
}

/** Whether a step heats this item by itself, and not in a stack. */
function heatsAlone(name: string, step: number, steps: readonly Step[]): boolean {
  const isBare = ridersOf(name, steps.slice(0, step)).length === 0;
  return heats(steps[step]!) && namesIn(steps[step]!).includes(name) && isBare;
}

function taskOf(step: number, portion: Portion, { steps }: Day, inStack: Task['inStack']): Task {
  const written = steps[step]!;
  const { do: name, item: _item, on, mistake, ...keys } = written;
  const verb = VERBS[name]!;
  const heatings = [...steps.keys()].filter((index) => heatsAlone(portion.name, index, steps));
  const isFirst = !steps.slice(0, step).flatMap(namesIn).includes(portion.name);
  const isLast = heatings.every((index) => index <= step);
  const isTopping =
    is(portion.food, 'melts') && ridersOf(portion.name, steps.slice(0, step)).length === 0;
  // A stack is only warmed, but raw meat in it has to be cooked, and cheese on top of it browned.
  const usual = inStack
    ? {
        through: heatings.length === 0 && is(portion.food, 'unsafeRaw'),
        ...(isTopping && portion.food.verbs[name]),
      }
    : { ...verb.defaults, ...portion.food.verbs[name] };
  const said = Object.entries(keys).filter(([, value]) => value !== undefined);
  const all = {
    ...usual,
    ...(heats(written) && !isLast && partWay(usual)),
    ...Object.fromEntries(said),
  };
  // A step takes a default away with null.
  const wanted = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
  return {
    step,
    verb: name,
    station: verb.station,
    heats: heats(written),
    portion,
    on,
    wanted,
    isFirst,
    isLast,
    inStack,
    mistake,
  };
}

/** A step that heats an item also heats what lies on it. */
function tasksOf(step: number, day: Day, portionCalled: (name: string) => Portion): Task[] {
  const written = day.steps[step]!;
  return namesIn(written).flatMap((name) => {
    const riders = heats(written) ? ridersOf(name, day.steps.slice(0, step)) : [];
    return [
      taskOf(step, portionCalled(name), day, riders.length > 0 ? 'base' : null),
      ...riders.map((rider) => taskOf(step, portionCalled(rider), day, 'rider')),
    ];
  });
}

/** Bread that is to be toasted is called toast from the start, as it is on the ticket. */
function namedFor(day: Day, foods: Record<string, Food>): Record<string, Food> {
  for (const step of day.steps) {
    for (const name of namesIn(step)) {
      const { food } = portionOf(name, day, foods);
      foods[food.id] = { ...food, noun: food.nouns?.[step.do] ?? food.noun };
    }
  }
  return foods;
}

/** One try at a day. Without a seed, it has the usual ingredients and gear. */
export interface Try {
  readonly seed?: number;
  readonly withoutSources?: boolean | undefined;
}

/** The day must have passed its schema. It need not be one that can be cooked well. */
export function recipeOf(
  written: Day,
  tuning = DEFAULT_TUNING,
  { seed, withoutSources = false }: Try = {},
): Recipe {
  const day = withAllTickets(written);
  // Two days of the calendar do not share a loaf, even on one seed.
  const draw = drawsFrom(
    seedFor(seed ?? 0, `day ${day.number}`),
    seed === undefined ? 0 : day.variation,
  );
  const foods = namedFor(day, foodsIn(tuning, draw));
  // As the steps come to them, since the order of a file's keys must change nothing.
  const names = new Set([...day.steps.flatMap(namesIn), ...Object.keys(day.items).toSorted()]);
  const portions = [...names].map((name) => portionOf(name, day, foods));
  const byName = new Map(portions.map((portion) => [portion.name, portion]));
  const tasks = day.steps.flatMap((_, step) =>
    tasksOf(step, day, (name) => portionAt(step, byName.get(name)!, day, foods)),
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
    draw,
  };
}
