// What the daily and endless orders are composed from, and what the free kitchen offers.
import type * as v from 'valibot';

import type { Day, DaySchema } from './day.ts';
import type { SPREADS } from '../stations/knife/spreads.ts';

type Recipe = Omit<v.InferInput<typeof DaySchema>, 'format' | 'version' | 'title' | 'note'>;

export interface Dish {
  readonly name: string;
  /** With {bread}, {spread} or {meat}, for whichever is chosen. */
  readonly title: string;
  /** What somebody who has never cooked it needs to know. */
  readonly hint: string;
  /** The dish on the house gear. Its food, gear and pan can all be changed. */
  readonly recipe: Recipe;
  /** Where else it is ordered. */
  readonly places?: readonly Day['place'][];
  /** The shades that toast or sugar is ordered in. */
  readonly brownings?: readonly number[];
  /** Food and gear that it is never ordered with. The free kitchen allows them. */
  readonly never?: readonly string[];
}

const TOAST = {
  breads: ['white'],
  order: { bread: 'white', browning: 0.5 },
} satisfies Recipe['toaster'];
const TOMATOES = { order: { food: 'tomatoes', browning: 0.66 } } satisfies Recipe['oven'];
/** An oven of coals takes no notice of its dial, which would puzzle anyone who had not chosen it. */
const NO_DIAL = ['charcoal'];
const BACON = {
  vessels: ['carbon_steel'],
  order: { food: 'bacon', browning: 0.55 },
} satisfies Recipe['hob'];

export const DISHES: readonly Dish[] = [
  {
    name: 'Toast',
    title: '{bread} toast',
    hint: 'It will not pop by itself.',
    recipe: { toaster: TOAST },
    brownings: [0.42, 0.5, 0.58],
  },
  {
    name: 'Spreads',
    title: '{spread} on {bread}',
    hint: 'Spread it while the toast is hot.',
    recipe: {
      teaches: 'spreading',
      toaster: TOAST,
      knife: { order: { task: 'spread', spread: 'soft_butter', thickness: 0.18 } },
    },
    brownings: [0.45, 0.5, 0.55],
  },
  {
    name: 'Burnt toast',
    title: 'Burnt {bread}',
    hint: 'Steep for black, gentle for brown.',
    recipe: {
      teaches: 'scraping',
      toaster: { ...TOAST, order: { bread: 'white', browning: 0.6 } },
      knife: { order: { task: 'rescue' }, mistake: 'gouges' },
    },
  },
  {
    name: 'Tomatoes',
    title: 'Roast tomatoes',
    hint: 'An open door lets the heat out.',
    recipe: { teaches: 'roasting', oven: TOMATOES },
    never: NO_DIAL,
  },
  {
    name: 'Bruschetta',
    title: 'Bruschetta on {bread}',
    hint: 'Roast first, and the toast will be warm.',
    recipe: { oven: TOMATOES, toaster: TOAST },
    brownings: [0.5, 0.55],
    never: NO_DIAL,
  },
  {
    name: 'Crème brûlée',
    title: 'Crème brûlée',
    hint: 'Keep moving, and let go if the glass ticks.',
    recipe: { teaches: 'torching', torch: { order: { browning: 0.5 } } },
    brownings: [0.45, 0.5, 0.55],
  },
  {
    name: 'Steak',
    title: 'Sirloin in butter',
    hint: 'In at the foam, and baste when it freckles.',
    recipe: {
      teaches: 'searing',
      hob: { vessels: ['carbon_steel'], order: { food: 'sirloin', browning: 0.6, basted: true } },
    },
  },
  {
    name: 'Thick steak',
    title: 'A thick steak',
    hint: 'Sear it, then turn it down. Out when a poke springs back.',
    recipe: {
      hob: {
        vessels: ['cast_iron'],
        order: { food: 'thick_steak', browning: 0.6, core: 57, salted: true, rested: true },
      },
    },
  },
  {
    name: 'Mackerel',
    title: 'Mackerel',
    hint: 'Wait for the shimmer, and flip it often.',
    recipe: { hob: { vessels: ['carbon_steel'], order: { food: 'mackerel', browning: 0.52 } } },
    places: ['beach'],
  },
  {
    name: 'Bacon',
    title: 'Bacon',
    hint: 'It is thin, so it is quick.',
    recipe: { hob: BACON },
    places: ['beach', 'backyard'],
  },
  {
    name: 'Stir-fry',
    title: 'A stir-fry',
    hint: 'Full heat. Toss at each flicker.',
    recipe: {
      hob: { vessels: ['wok'], order: { food: 'stir_fry', browning: 0.45, wokHei: true } },
    },
  },
  {
    name: 'Egg',
    title: 'A jammy egg',
    hint: 'One glass, from the boil.',
    recipe: {
      hob: {
        vessels: ['saucepan'],
        medium: 'water',
        glassSeconds: 10,
        order: { food: 'egg', core: 68 },
      },
    },
  },
  {
    name: 'Camp egg',
    title: 'An egg',
    hint: 'One glass, from the boil.',
    recipe: {
      teaches: 'camping',
      place: 'camp',
      hob: {
        gear: 'camp_stove',
        vessels: ['camp_pot'],
        medium: 'water',
        glassSeconds: 11.5,
        order: { food: 'egg', core: 68 },
      },
    },
  },
  {
    name: 'Chips',
    title: 'Chips',
    hint: 'Wait for the shimmer. A crowd cools the oil.',
    recipe: {
      hob: {
        vessels: ['saucepan'],
        medium: 'oil',
        order: { food: 'chips', browning: 0.5, helpings: 2 },
      },
    },
  },
  {
    name: 'Grill',
    title: '{meat}',
    hint: 'Sear on the hot side, and finish on the cool.',
    recipe: {
      teaches: 'grilling',
      place: 'backyard',
      grill: { order: { food: 'sausages', pieces: 6, browning: 0.52 } },
    },
    places: ['beach'],
  },
  {
    name: 'Full breakfast',
    title: 'Full breakfast, with {bread}',
    hint: 'Tomatoes are slowest, then bacon, then toast.',
    recipe: { oven: TOMATOES, toaster: TOAST, hob: BACON },
    never: NO_DIAL,
  },
];

/** How thick each spread is ordered. */
export const HELPINGS: Readonly<Record<keyof typeof SPREADS, number>> = {
  soft_butter: 0.18,
  bench_butter: 0.16,
  fridge_butter: 0.15,
  jam: 0.24,
  marmalade: 0.22,
  honey: 0.16,
  peanut_butter: 0.24,
  yeast_extract: 0.055,
};
