// The ways in which a dish can be varied. An order takes each by chance, and the free kitchen asks.
import * as v from 'valibot';

import { BREADS } from '../content/breads.ts';
import { DAY_FORMAT, DAY_VERSION, DaySchema } from '../content/day.ts';
import { type Day } from '../recipe/day.ts';
import { type Dish, HELPINGS } from '../content/dishes.ts';
import type { GearKind } from '../content/gear.ts';
import { GRILL_FOODS } from '../content/grill-foods.ts';
import { idsOf } from '../engine/ids.ts';
import { PLACE_TITLES } from '../content/order-words.ts';
import { PLACES, WINDS } from '../content/places.ts';
import { SPREADS } from '../stations/knife/spreads.ts';
import { gearName, pieceOf, piecesFor, withPiece } from './gear.ts';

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

/** A place brings its own wind and its own stove. */
function movedTo(place: Day['place'], day: Day): Day {
  const { wind: _wind, hob, ...rest } = day;
  const gear = place === 'camp' ? 'camp_stove' : 'gas';
  return hob ? { ...rest, place, hob: { ...hob, gear } } : { ...rest, place };
}

export const PLACE: Choice = {
  name: 'Place',
  taken: ({ place }) => place,
  options: (day) =>
    idsOf(PLACES)
      .map((place) => ({ id: place, label: PLACES[place].name, day: movedTo(place, day) }))
      .filter((option) => v.is(DaySchema, option.day)),
};

export const WIND: Choice = {
  name: 'Wind',
  taken: ({ wind, place }) => String(wind ?? PLACES[place].wind),
  options: (day) =>
    PLACES[day.place].indoors
      ? []
      : WINDS.map(({ name, wind }) => ({ id: String(wind), label: name, day: { ...day, wind } })),
};

const BREAD: Choice = {
  name: 'Bread',
  taken: ({ toaster }) => toaster?.order.bread,
  options({ toaster, ...rest }) {
    if (!toaster) return [];
    return idsOf(BREADS).map((bread) => ({
      id: bread,
      label: BREADS[bread].name,
      day: {
        ...rest,
        toaster: { ...toaster, breads: [bread], order: { ...toaster.order, bread } },
      },
    }));
  },
};

const SPREAD: Choice = {
  name: 'Spread',
  taken: ({ knife }) => (knife?.order.task === 'spread' ? knife.order.spread : undefined),
  options({ knife, ...rest }) {
    if (knife?.order.task !== 'spread') return [];
    return idsOf(HELPINGS).map((spread) => {
      const order = { task: 'spread', spread, thickness: HELPINGS[spread] } as const;
      return {
        id: spread,
        label: SPREADS[spread].name,
        day: { ...rest, knife: { ...knife, order } },
      };
    });
  },
};

const MEAT: Choice = {
  name: 'Meat',
  taken: ({ grill }) => grill?.order.food,
  options({ grill, ...rest }) {
    if (!grill) return [];
    return idsOf(GRILL_FOODS).map((food) => {
      const { name, most } = GRILL_FOODS[food];
      const order = { ...grill.order, food, pieces: most };
      return { id: food, label: name, day: { ...rest, grill: { ...grill, order } } };
    });
  },
};

const GRILL: Choice = {
  name: 'Grill',
  taken: ({ grill }) => grill?.gear,
  options({ grill, ...rest }) {
    if (!grill) return [];
    return (['charcoal', 'gas_grill'] as const).map((gear) => ({
      id: gear,
      label: gearName(gear),
      day: { ...rest, grill: { ...grill, gear } },
    }));
  },
};

function gearChoice(name: string, kind: GearKind): Choice {
  return {
    name,
    taken: (day) => pieceOf(day, kind),
    options: (day) =>
      piecesFor(day, kind).map((id) => ({
        id,
        label: gearName(id),
        day: withPiece(day, kind, id),
      })),
  };
}

/** These come after the place, which can rule a hob out. */
export const FOOD_AND_GEAR: readonly Choice[] = [
  BREAD,
  SPREAD,
  MEAT,
  gearChoice('Toaster', 'toaster'),
  gearChoice('Oven', 'oven'),
  gearChoice('Hob', 'hob'),
  gearChoice('Pan', 'pan'),
  gearChoice('Knife', 'knife'),
  GRILL,
];

/** A dish with nothing changed. */
export function dayOfDish({ name, recipe }: Dish): Day {
  return v.parse(DaySchema, { format: DAY_FORMAT, version: DAY_VERSION, title: name, ...recipe });
}

export function titleOf(dish: Dish, day: Day): string {
  const title = dish.title.replace(/\{(\w+)\}/g, (_, part: string) => {
    const choice = FOOD_AND_GEAR.find(({ name }) => name.toLowerCase() === part)!;
    const taken = choice.options(day).find(({ id }) => id === choice.taken(day))!;
    return taken.label.toLowerCase();
  });
  return title.charAt(0).toUpperCase() + title.slice(1) + PLACE_TITLES[day.place];
}
