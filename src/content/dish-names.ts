// What the judge calls a plate that has a name of its own. Any other he describes.

export interface Part {
  /** The ids or the families of the foods that it may have begun as. */
  readonly of: readonly string[];
  /** Verbs that must all have been done to it. */
  readonly done?: readonly string[];
  /** The index of the part that it must lie on. */
  readonly on?: number;
}

export interface NamedDish {
  /** As it goes in the middle of a sentence. */
  readonly name: string;
  readonly parts: readonly Part[];
}

const TOAST = { of: ['bread'], done: ['toast'] };
const BACON = { of: ['bacon'], done: ['fry'] };
const FRIED_EGG = { of: ['egg'], done: ['crack', 'fry'] };
const SCRAMBLED = { of: ['egg'], done: ['whisk', 'fry'] };
const TOMATOES = { of: ['tomatoes', 'tomato'] };
const CHIPS = { of: ['chips', 'potato'], done: ['deep_fry'] };
const diced = (food: string): Part => ({ of: [food], done: ['chop', 'fry'] });

/** The first that is on the plate gives its name, so a fuller dish comes before what it includes. */
export const NAMED_DISHES: readonly NamedDish[] = [
  { name: 'a full breakfast', parts: [BACON, TOMATOES, TOAST, { of: ['egg'] }] },
  {
    name: 'a bacon sandwich',
    parts: [{ of: ['bread'] }, { ...BACON, on: 0 }, { of: ['bread'], on: 1 }],
  },
  {
    name: 'a burger',
    parts: [{ of: ['bread'] }, { of: ['burgers'], on: 0 }, { of: ['bread'], on: 1 }],
  },
  { name: 'a cheeseburger', parts: [{ of: ['burgers'] }, { of: ['cheese'], on: 0 }] },
  {
    name: 'cheese on toast',
    parts: [
      { of: ['bread'], done: ['roast'] },
      { of: ['cheese'], on: 0 },
    ],
  },
  { name: 'bruschetta', parts: [TOAST, { ...TOMATOES, on: 0 }] },
  { name: 'scrambled eggs on toast', parts: [TOAST, { ...SCRAMBLED, on: 0 }] },
  { name: 'scrambled eggs', parts: [SCRAMBLED] },
  { name: 'a hash', parts: [diced('potato'), diced('onion')] },
  { name: 'bacon and eggs', parts: [BACON, FRIED_EGG] },
  { name: 'egg and chips', parts: [FRIED_EGG, CHIPS] },
  { name: 'fish and chips', parts: [{ of: ['fish'] }, CHIPS] },
  { name: 'steak and chips', parts: [{ of: ['steak'] }, CHIPS] },
  { name: 'cheesy chips', parts: [CHIPS, { of: ['cheese'], on: 0 }] },
  {
    name: 'a mixed grill',
    parts: [
      { of: ['meats'], done: ['grill'] },
      { of: ['steak'], done: ['grill'] },
    ],
  },
  { name: 'surf and turf', parts: [{ of: ['steak'] }, { of: ['fish'] }] },
];
