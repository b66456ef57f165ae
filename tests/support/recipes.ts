// Recipes that nobody wrote, built from the pairs of food and verb that the pantry has.
import { FOODS, VERBS } from '../../src/content/catalogue.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { InputError } from '../../src/formats/text/input-error.ts';
import { readDay } from '../../src/game/days.ts';
import { pantry } from '../../src/game/pantry.ts';

export const PAIRS = pantry().flatMap(({ id, verbs }) => verbs.map((verb) => [id, verb]));

/** Those that suit what a food has become by its first step. */
function verbsAfter(first, food) {
  const given = FOODS[FOODS[food].readyAs?.[first] ?? food];
  return Object.keys(FOODS[given.becomes?.[first] ?? given.id].verbs);
}

/** A day file with little but its items and steps, as it is read. */
export function recipeDay(items, steps, more = {}) {
  return readDay({ format: 'toastsim-day', version: 2, title: 'A test', items, steps, ...more });
}

export function pairDay(food, verb) {
  return recipeDay({ a: food }, [{ do: verb, item: 'a' }], { title: `${verb} ${food}` });
}

function draft(random) {
  const names = ['a', 'b', 'c'].slice(0, random.whole(1, 3));
  const items = {};
  const steps = names.flatMap((item) => {
    const [food, verb] = random.pick(PAIRS);
    items[item] = food;
    const later = verbsAfter(verb, food);
    const again = later.length > 0 && random.whole(0, 2) === 0 ? [random.pick(later)] : [];
    return [verb, ...again].map((each) => ({ do: each, item }));
  });
  if (names.length > 1 && random.whole(0, 1) === 0) steps.push({ do: 'place', item: 'b', on: 'a' });
  const title = steps.map((step) => `${step.do} ${items[step.item]}`).join(', ');
  return [items, steps, { title: title.slice(0, 60) }];
}

function unlessRefused(...written) {
  try {
    return recipeDay(...written);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Up to three foods, some cooked twice and some stacked. A draft that is refused is drawn again. */
export function randomDay(seed) {
  const random = randomStream(seed, 'recipe');
  for (;;) {
    const day = unlessRefused(...draft(random));
    if (day) return day;
  }
}

/** Every recipe of one food and two of its verbs that is not refused. */
export function twoStepDays() {
  return PAIRS.flatMap(([food, first]) =>
    verbsAfter(first, food).flatMap((second) => {
      const steps = [first, second].map((verb) => ({ do: verb, item: 'a' }));
      return unlessRefused({ a: food }, steps, { title: `${first} then ${second} ${food}` }) ?? [];
    }),
  );
}

export const COOKING_PAIRS = new Set(
  PAIRS.filter(([, verb]) => VERBS[verb].heatsIn).map(
    ([food, verb]) => `${FOODS[food].family === 'bread' ? 'bread' : food} ${verb}`,
  ),
);

/** A recipe at each of the stations that heat, and at the knife. */
export const EVERY_STOVE = recipeDay(
  {
    tomatoes: 'tomatoes',
    meat: 'sausages',
    bacon: 'bacon',
    egg: 'egg',
    bread: 'white',
    pudding: 'brulee',
  },
  [
    { do: 'roast', item: 'tomatoes' },
    { do: 'grill', item: 'meat' },
    { do: 'boil', item: 'egg' },
    { do: 'fry', item: 'bacon' },
    { do: 'toast', item: 'bread', browning: 0.5 },
    { do: 'spread', item: 'bread', with: 'soft_butter' },
    { do: 'torch', item: 'pudding' },
  ],
  { title: 'Every stove', teaches: 'nothing', place: 'kitchen' },
);
