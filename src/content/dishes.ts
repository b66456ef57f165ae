// What the daily and endless orders are composed from.
import type { Day, Step, WrittenDay } from '../recipe/day.ts';

export interface Dish {
  readonly name: string;
  /** With the name of a choice, such as {bread} or {spread}, for whichever is chosen. */
  readonly title: string;
  /** What somebody who has never cooked it needs to know. */
  readonly hint: string;
  /** The dish on the house gear. An item that is called as one of `SWAPS` is, in lower case, can be swapped. */
  readonly recipe: Omit<WrittenDay, 'title'>;
  /** Where else it is ordered. */
  readonly places?: readonly string[];
  /** The shades that it is ordered in, for a step that states a `browning`. */
  readonly brownings?: readonly number[];
  /** Food and gear that it is never ordered with. */
  readonly never?: readonly string[];
}

export const BREADS = ['white', 'wholemeal', 'sourdough', 'brioche', 'rye', 'fruit', 'frozen'];
export const SWAPS = {
  Bread: BREADS,
  Meat: ['sausages', 'burgers', 'chops'],
  Cheese: ['cheddar', 'mozzarella'],
  Vegetable: ['mushroom', 'courgette', 'aubergine'],
  Fruit: ['orange', 'grapefruit'],
};

/** What a step can have as its `with`, unless it states a `thickness` too. */
export const SPREADS = {
  soft_butter: 'Soft butter',
  bench_butter: 'Butter',
  fridge_butter: 'Fridge butter',
  jam: 'Jam',
  marmalade: 'Marmalade',
  honey: 'Honey',
  peanut_butter: 'Peanut butter',
  yeast_extract: 'Yeast extract',
};

/** By place, the gear that it has in place of the house's. */
export const PLACE_GEAR: Readonly<Record<string, Day['gear']>> = { camp: { hob: 'camp_stove' } };

const BREAD = { bread: 'white' };
const TOAST = { do: 'toast', item: 'bread', browning: 0.5 };
const BUTTER = { do: 'spread', item: 'bread', with: 'soft_butter' };
const ROAST = { do: 'roast', item: 'tomatoes' };
const TOP = { do: 'place', item: 'tomatoes', on: 'bread' };
const BACON = { do: 'fry', item: 'bacon' };
const SEAR_AND_FINISH = 'Sear on the hot side, and finish on the cool.';
/** An oven of coals takes no notice of its dial, which would puzzle anyone who had not chosen it. */
const NO_DIAL = ['charcoal'];

/** The recipe of one step, on one item of a food. */
function single(food: string, verb: string, keys: Partial<Step> = {}, item = food): Dish['recipe'] {
  return { items: { [item]: food }, steps: [{ do: verb, item, ...keys }] };
}

/** The recipe of several steps on one item, each as that food usually has it. */
function inTurn(food: string, verbs: readonly string[], item = food): Dish['recipe'] {
  return { items: { [item]: food }, steps: verbs.map((verb) => ({ do: verb, item })) };
}

export const DISHES: readonly Dish[] = [
  {
    name: 'Toast',
    title: '{bread} toast',
    hint: 'It will not pop by itself.',
    recipe: { items: BREAD, steps: [TOAST] },
    brownings: [0.42, 0.5, 0.58],
  },
  {
    name: 'Spreads',
    title: '{spread} on {bread}',
    hint: 'Spread it while the toast is hot.',
    recipe: { teaches: 'spreading', items: BREAD, steps: [TOAST, BUTTER] },
    brownings: [0.45, 0.5, 0.55],
  },
  {
    name: 'Butter and jam',
    title: 'Butter and jam on {bread}',
    hint: 'The butter goes on first.',
    recipe: {
      items: BREAD,
      steps: [TOAST, { ...BUTTER, thickness: 0.12 }, { ...BUTTER, with: 'jam', thickness: 0.2 }],
    },
  },
  {
    name: 'Burnt toast',
    title: 'Burnt {bread}',
    hint: 'Steep for black, gentle for brown.',
    recipe: {
      teaches: 'scraping',
      ...single('white', 'scrape', {}, 'bread'),
      stations: ['toaster'],
    },
  },
  {
    name: 'Tomatoes',
    title: 'Roast tomatoes',
    hint: 'An open door lets the heat out.',
    recipe: { teaches: 'roasting', ...single('tomatoes', 'roast') },
    never: NO_DIAL,
  },
  {
    name: 'Bruschetta',
    title: 'Bruschetta on {bread}',
    hint: 'Roast first, and the toast will be warm.',
    recipe: {
      items: { tomatoes: 'tomatoes', ...BREAD },
      steps: [ROAST, { ...TOAST, warm: true }, TOP],
    },
    brownings: [0.5, 0.55],
    never: NO_DIAL,
  },
  {
    name: 'Crème brûlée',
    title: 'Crème brûlée',
    hint: 'Keep moving, and let go if the glass ticks.',
    recipe: { teaches: 'torching', ...single('brulee', 'torch', { browning: 0.5 }) },
    brownings: [0.45, 0.5, 0.55],
  },
  {
    name: 'Steak',
    title: 'Sirloin in butter',
    hint: 'In at the foam, and baste when it freckles.',
    recipe: { teaches: 'searing', ...single('sirloin', 'fry', { basted: true }) },
  },
  {
    name: 'Thick steak',
    title: 'A thick steak',
    hint: 'Sear it, then turn it down. Out when a poke springs back.',
    recipe: single('thick_steak', 'fry', { salted: true, rested: true, vessels: ['cast_iron'] }),
  },
  {
    name: 'Steak over coals',
    title: 'Grilled sirloin',
    hint: SEAR_AND_FINISH,
    recipe: single('sirloin', 'grill'),
    places: ['beach'],
  },
  {
    name: 'Mackerel',
    title: 'Mackerel',
    hint: 'Wait for the shimmer, and flip it often.',
    recipe: single('mackerel', 'fry'),
    places: ['beach'],
  },
  {
    name: 'Bacon',
    title: 'Bacon',
    hint: 'It is thin, so it is quick.',
    recipe: single('bacon', 'fry'),
    places: ['beach', 'backyard'],
  },
  {
    name: 'Bacon on toast',
    title: 'Bacon on buttered {bread}',
    hint: 'Fry first, since butter wants hot toast.',
    recipe: {
      items: { bacon: 'bacon', ...BREAD },
      steps: [BACON, TOAST, { ...BUTTER, thickness: 0.18 }, { ...TOP, item: 'bacon' }],
    },
  },
  {
    name: 'Sausages',
    title: 'Sausages in the pan',
    hint: 'A gentle heat, until the juice runs golden.',
    recipe: single('sausages', 'fry'),
  },
  {
    name: 'Stir-fry',
    title: 'A stir-fry',
    hint: 'Full heat. Toss at each flicker.',
    recipe: single('stir_fry', 'fry', { wokHei: true, vessels: ['wok'] }),
  },
  {
    name: 'Egg',
    title: 'A jammy egg',
    hint: 'One glass, give or take a quarter for its size.',
    recipe: single('egg', 'boil', { glassSeconds: 9.7 }),
  },
  {
    name: 'Camp egg',
    title: 'An egg',
    hint: 'One glass, give or take a quarter for its size.',
    recipe: {
      teaches: 'camping',
      place: 'camp',
      gear: PLACE_GEAR['camp'],
      ...single('egg', 'boil', { vessels: ['camp_pot'], glassSeconds: 12 }),
    },
  },
  {
    name: 'Chips',
    title: 'Chips',
    hint: 'Wait for the shimmer. A crowd cools the oil.',
    recipe: single('chips', 'deep_fry', { helpings: 2 }),
  },
  {
    name: 'Oven chips',
    title: 'Roast chips',
    hint: 'They have to dry before they will brown.',
    recipe: single('chips', 'roast'),
    never: NO_DIAL,
  },
  {
    name: 'Grill',
    title: '{meat}',
    hint: SEAR_AND_FINISH,
    recipe: { teaches: 'grilling', ...single('sausages', 'grill', {}, 'meat') },
    places: ['beach'],
  },
  {
    name: 'Full breakfast',
    title: 'Full breakfast, with {bread}',
    hint: 'Tomatoes are slowest, then bacon, then toast.',
    recipe: {
      items: { bacon: 'bacon', tomatoes: 'tomatoes', ...BREAD },
      steps: [ROAST, BACON, TOAST, TOP],
      servedHot: true,
    },
    never: NO_DIAL,
  },
  {
    name: 'Doorstep',
    title: 'Toast from the loaf',
    hint: 'Saw it evenly. A thick slice takes its time.',
    recipe: {
      items: { toast: 'loaf' },
      steps: [
        { do: 'chop', item: 'toast', millimetres: 18 },
        { ...TOAST, item: 'toast' },
      ],
    },
    brownings: [0.45, 0.5, 0.55],
  },
  {
    name: 'Tomato on toast',
    title: 'Sliced tomato on {bread}',
    hint: 'Saw, and let the knife fall by itself.',
    recipe: {
      items: { tomato: 'tomato', ...BREAD },
      steps: [{ do: 'chop', item: 'tomato' }, TOAST, { ...TOP, item: 'tomato' }],
    },
  },
  {
    name: 'Hash',
    title: 'A hash',
    hint: 'Cut them all alike.',
    recipe: {
      items: { potato: 'potato', onion: 'onion' },
      steps: [
        { do: 'chop', item: 'potato' },
        { do: 'chop', item: 'onion' },
        { do: 'fry', item: ['potato', 'onion'] },
      ],
    },
  },
  {
    name: 'Fried slices',
    title: 'Fried {vegetable}',
    hint: 'Slices of one thickness brown together.',
    recipe: inTurn('mushroom', ['chop', 'fry'], 'vegetable'),
  },
  {
    name: 'Cheese on toast',
    title: '{cheese} on {bread}',
    hint: 'Cover it to the edges, and use the top heat.',
    recipe: {
      items: { ...BREAD, cheese: 'cheddar' },
      steps: [
        { ...TOAST, browning: 0.42 },
        { do: 'grate', item: 'cheese', on: 'bread' },
        { do: 'roast', item: 'bread' },
      ],
    },
    never: NO_DIAL,
  },
  {
    name: 'Halloumi',
    title: 'Fried halloumi',
    hint: 'It will not melt. It only browns.',
    recipe: single('halloumi', 'fry'),
  },
  {
    name: 'Juice',
    title: '{fruit} juice',
    hint: 'Press firmly and go round. When it squeaks, that is pith.',
    recipe: inTurn('orange', ['chop', 'juice'], 'fruit'),
  },
  {
    name: 'Egg on toast',
    title: 'A fried egg on buttered {bread}',
    hint: 'Out when the white has set and the yolk still wobbles.',
    recipe: {
      items: { egg: 'egg', ...BREAD },
      steps: [
        { do: 'crack', item: 'egg' },
        TOAST,
        { ...BUTTER, thickness: 0.18 },
        { do: 'fry', item: 'egg' },
        { ...TOP, item: 'egg' },
      ],
    },
  },
  {
    name: 'Scrambled eggs',
    title: 'Scrambled eggs',
    hint: 'A low flame, keep stirring, and stop early.',
    recipe: {
      ...inTurn('egg', ['crack', 'whisk', 'fry'], 'eggs'),
      items: { eggs: { food: 'egg', count: 2 } },
    },
  },
  {
    name: 'Pancake',
    title: 'A pancake',
    hint: 'Flip it when the bubbles stay open.',
    recipe: inTurn('batter', ['pour', 'fry']),
  },
  {
    name: 'Crêpe',
    title: 'A crêpe',
    hint: 'Pour, and at once tilt the pan and circle it.',
    recipe: inTurn('thin_batter', ['pour', 'fry'], 'crepe'),
  },
];
