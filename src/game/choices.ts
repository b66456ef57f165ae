// The ways in which a dish can be varied. An order takes each by chance. The free kitchen asks for its place and gear.
import { FOODS, GEAR_KINDS } from '../content/catalogue.ts';
import { type Dish, PLACE_GEAR, SPREADS, SWAPS } from '../content/dishes.ts';
import { PLACE_TITLES } from '../content/order-words.ts';
import { PLACES, WINDS } from '../content/places.ts';
import { recipeOf } from '../content/recipes.ts';
import type { Day, Step } from '../recipe/day.ts';
import type { GearKind } from '../recipe/station.ts';
import { capitalised } from '../recipe/words.ts';
import { whyUncookable } from './cookable.ts';
import { dayOf } from './days.ts';
import { withPiece } from './gear.ts';

export interface Option {
  readonly id: string;
  readonly label: string;
  /** The day with this option taken. */
  readonly day: Day;
}

export interface Choice {
  readonly name: string;
  /** The id of the option that a day has. */
  taken(day: Day): string | undefined;
  /** None, if the day has no such part. */
  options(day: Day): Option[];
}

/** A place brings its own wind and its own gear. */
export function movedTo(place: string, { wind: _wind, ...day }: Day): Day {
  return { ...day, place, gear: PLACE_GEAR[place] ?? {} };
}

export const PLACE: Choice = {
  name: 'Place',
  taken: ({ place }) => place,
  options: (day) =>
    Object.entries(PLACES)
      .map(([id, { name }]) => ({ id, label: name, day: movedTo(id, day) }))
      .filter((option) => day.open || whyUncookable(option.day) === null),
};

export const WIND: Choice = {
  name: 'Wind',
  taken: (day) => String(recipeOf(day).place.wind),
  options: (day) =>
    recipeOf(day).place.indoors
      ? []
      : WINDS.map(({ name, wind }) => ({ id: String(wind), label: name, day: { ...day, wind } })),
};

function foodCalled(item: string, { items }: Day): string | undefined {
  const entry = items[item];
  return typeof entry === 'object' ? entry.food : entry;
}

function swapChoice([name, foods]: [string, readonly string[]]): Choice {
  const item = name.toLowerCase();
  return {
    name,
    taken: (day) => foodCalled(item, day),
    options: (day) =>
      (item in day.items ? foods : []).map((id) => ({
        id,
        label: FOODS[id]!.name,
        day: { ...day, items: { ...day.items, [item]: id } },
      })),
  };
}

function isOpenSpread(step: Step): boolean {
  return 'with' in step && !('thickness' in step);
}

const SPREAD: Choice = {
  name: 'Spread',
  taken: ({ steps }) => steps.find(isOpenSpread)?.['with'] as string | undefined,
  options: (day) =>
    (day.steps.some(isOpenSpread) ? Object.entries(SPREADS) : []).map(([id, label]) => {
      const steps = day.steps.map((step) => (isOpenSpread(step) ? { ...step, with: id } : step));
      return { id, label, day: { ...day, steps } };
    }),
};

function gearChoice(kind: GearKind): Choice {
  return {
    name: kind.label,
    taken: (day) => kind.used(recipeOf(day)),
    options: (day) =>
      (day.open ? Object.keys(kind.names) : kind.options(recipeOf(day))).map((id) => ({
        id,
        label: kind.names[id]!,
        day: withPiece(day, kind, id),
      })),
  };
}

export const GEAR: readonly Choice[] = GEAR_KINDS.map(gearChoice);

/** These come after the place, which can rule gear out. */
export const FOOD_AND_GEAR: readonly Choice[] = [
  ...Object.entries(SWAPS).map(swapChoice),
  SPREAD,
  ...GEAR,
];

/** A dish with nothing changed. */
export function dayOfDish({ name, recipe }: Dish): Day {
  return dayOf({ title: name, ...recipe });
}

export function titleOf(dish: Dish, day: Day): string {
  const title = dish.title.replace(/\{(\w+)\}/g, (_, part: string) => {
    const choice = FOOD_AND_GEAR.find(({ name }) => name.toLowerCase() === part)!;
    const taken = choice.options(day).find(({ id }) => id === choice.taken(day))!;
    return taken.label.toLowerCase();
  });
  return capitalised(title) + PLACE_TITLES[day.place];
}
