// A day file of version 2: its defaults, its limits, and the recipes that cannot be cooked.
import { describe, expect, test } from 'vitest';

import { VERBS } from '../../src/content/catalogue.ts';
import { DAYS } from '../../src/content/days.ts';
import { MOST_STEPS, tidied } from '../../src/formats/day.ts';
import { MOST_ITEMS } from '../../src/sim/surfaces.ts';
import { readReplay } from '../../src/formats/replay.ts';
import { readDay } from '../../src/game/days.ts';
import { pantry } from '../../src/game/pantry.ts';
import { spareSurfaces } from '../../src/sim/surfaces.ts';
import { cookBy, planFor } from '../support/cooking.ts';
import { fixture } from '../support/fixtures.ts';
import { pairDay, recipeDay } from '../support/recipes.ts';

const TEXT = fixture('version-2/day.json');
const step = (verb, item, keys) => ({ do: verb, item, ...keys });
const place = (item, on) => step('place', item, { on });
const toast = step('toast', 'a');
const butter = step('spread', 'a', { with: 'soft_butter' });

test('every key but five has a default', () => {
  expect(readDay(TEXT)).toEqual({
    ...JSON.parse(TEXT),
    number: 0,
    note: '',
    teaches: 'steps',
    place: 'kitchen',
    variation: 1,
    stations: [],
    gear: {},
    supplies: [],
    servedHot: false,
    weights: {},
  });
  expect(pairDay('sausages', 'grill').place).toBe('backyard');
  expect(tidied(readDay(TEXT))).toEqual(JSON.parse(TEXT));
});

test.each(DAYS)('day $number reads back as itself, whole or with its defaults left out', (day) => {
  expect(readDay(JSON.stringify(day))).toEqual(day);
  expect(readDay(JSON.stringify(tidied(day)))).toEqual(day);
});

test('the order in which the items are written changes nothing', async () => {
  const day = DAYS[27];
  const items = Object.fromEntries(Object.entries(day.items).toReversed());
  const hashOf = async (each) => (await cookBy(planFor(each), [0.1])).cook.hash();
  expect(await hashOf({ ...day, items })).toBe(await hashOf(day));
});

test.each([
  ['0.5', '5', /steps\.0\.browning must be <=0\.7, not 5 \(line 7\)$/],
  ['"browning"', '"core"', /steps\.0\.core is not a known key \(line 7\)$/],
  ['"fry"', '"sear"', /steps\.2\.do must be one of ("\w+", )+not "sear" \(line 9\)$/],
  ['"bacon"', '"ham"', /items\.rasher is "ham", which is not a known name \(line 5\)$/],
  ['"bacon"', '{ "food": "bacon", "count": 0 }', /items\.rasher\.count must be >=1, not 0/],
  ['"rasher":', '"a.b":', /items\.a\.b must be a name, with no dot or colon in it \(line 5\)$/],
  ['"item": "rasher" }', '"item": ["rasher", "rasher"] }', /steps\.2\.item\.1 is listed twice/],
  ['"item": "rasher" }', '"item": "ham" }', /step 3 \(fry ham\) names "ham", .* \(line 9\)$/],
  ['"item": "rasher" }', '"item": "toString" }', /names "toString", which is not among/],
  ['"item": "rasher" }', '"item": "" }', /steps\.2\.item must be a name/],
  ['"bacon"', '"egg"', /step 3 \(fry rasher\) does not suit the egg: .*shell.* \(line 9\)$/],
  ['"items"', '"gear": { "spoon": "big" }, "items"', /gear\.spoon is not a known key/],
  ['"items"', '"toaster": {}, "items"', /toaster is not a known key/],
  ['"version": 2', '"version": 3', /version 3, from a newer TOASTSIM/],
  ['"version": 2,', '', /version is missing/],
])('with %s changed to %s it names the place and the cause', (before, after, message) => {
  expect(() => readDay(TEXT.replace(before, after))).toThrow(message);
});

describe('a recipe that cannot be cooked', () => {
  const slices = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [name, 'white']));
  const two = { a: 'white', b: 'bacon' };
  const zero = { 'roast.colour': 0, 'roast.evenness': 0, 'roast.blister': 0, 'roast.collapse': 0 };

  test.each([
    [/step 1 \(toast a\) does not suit the steak: its verbs are fry/, { a: 'sirloin' }, [toast]],
    [/step 1 \(grill a\) .*fall through the grate/, { a: 'chips' }, [step('grill', 'a')]],
    [/step 1 \(toast a\) orders no colour/, { a: 'white' }, [{ ...toast, browning: null }]],
    [/no step uses the item "b"/, two, [toast]],
    [/step 2 \(place a\) .*"c", which is not among/, { a: 'white' }, [toast, place('a', 'c')]],
    [/step 2 \(toast a\) /, { a: 'white' }, [butter, toast]],
    [/step 2 \(toast a\) /, two, [place('b', 'a'), toast]],
    [/step 2 \(spread a\) must come before step 1/, two, [place('b', 'a'), butter]],
    [
      /step 2 \(fry b\) comes too late: it already lies on "a"/,
      two,
      [place('b', 'a'), step('fry', 'b')],
    ],
    [
      /step 2 \(fry a\) wants hardly more "browning" than step 1/,
      { a: 'white' },
      [{ ...toast, browning: 0.7 }, step('fry', 'a', { browning: 0.4 })],
    ],
    [
      /step 2 \(fry a\) cannot cook it under what lies on it/,
      two,
      [place('b', 'a'), step('fry', 'a')],
    ],
    [
      /step 2 \(boil a\) only goes on with step 1/,
      { a: 'egg' },
      [step('boil', 'a'), step('boil', 'a')],
    ],
    [
      /step 2 \(roast a\) can only warm a stack through/,
      two,
      [place('b', 'a'), step('roast', 'a', { browning: 0.5 })],
    ],
    [/step 1 \(place a\) .*on top of itself/, { a: 'white' }, [place('a', 'a')]],
    [/step 2 \(place a\) .*on top of itself/, two, [place('b', 'a'), place('a', 'b')]],
    [
      /step 4 \(place e\) .*topple/,
      slices,
      ['ba', 'cb', 'dc', 'ed'].map(([top, on]) => place(top, on)),
    ],
    [
      /step 1 \(place b\) .*nothing will stay on the egg/,
      { a: 'egg', b: 'bacon' },
      [place('b', 'a')],
    ],
    [
      /step 1 \(place b\) .*no room on the bread/,
      { a: 'white', b: { food: 'burgers', count: 9 } },
      [place('b', 'a')],
    ],
    [
      /step 1 \(roast a\) .*(room|fit)/,
      { a: { food: 'tomatoes', count: 4 } },
      [step('roast', 'a')],
    ],
    [
      /step 1 \(fry a\) .*(iron|induction)/i,
      { a: 'sirloin' },
      [step('fry', 'a', { vessels: ['thin_aluminium'] })],
      { gear: { hob: 'induction' } },
    ],
    [
      /step 1 \(boil a\) .*(trivet|vessel|deep)/i,
      { a: 'egg' },
      [step('boil', 'a', { vessels: ['trivet'] })],
    ],
    [/weights are all zero/, { a: 'tomatoes' }, [step('roast', 'a')], { weights: zero }],
    [
      /"roast.colour", but this recipe is judged on toast.colour/,
      { a: 'white' },
      [toast],
      { weights: zero },
    ],
  ])('is refused with %s', (message, items, steps, more = {}) => {
    expect(() => recipeDay(items, steps, more)).toThrow(message);
  });

  test('still opens inside a replay', () => {
    const replay = readReplay(fixture('replay-v1.json'));
    const day = { ...replay.day, items: { toast: 'egg' }, steps: [step('toast', 'toast')] };
    expect(readReplay({ ...replay, day }).day).toEqual(day);
  });

  test.each([
    [two, [step('fry', 'b'), place('b', 'a')]],
    [{ a: { food: 'white', count: 2 } }, [toast, butter]],
    [{ a: 'white', b: 'rye' }, [step('toast', ['a', 'b'])], { weights: { 'bench.alarm': 9 } }],
  ])('is not %j by %j', (items, steps, more = {}) => {
    expect(recipeDay(items, steps, more).steps).toEqual(steps);
  });
});

describe('the limits', () => {
  test('refuse too many pieces or steps', () => {
    const many = { a: { food: 'white', count: MOST_ITEMS }, b: 'rye' };
    expect(() => recipeDay(many, [toast])).toThrow('13 pieces, past the limit of 12');
    expect(() => recipeDay({ a: 'white' }, Array(MOST_STEPS + 1).fill(toast))).toThrow('<=24');
  });

  test('leave every face of the largest recipe a surface for its stains, with every station in', async () => {
    const stations = Object.values(VERBS).map(({ station }) => station);
    const day = { ...pairDay('bacon', 'grill'), stations };
    day.items = { a: { food: 'bacon', count: MOST_ITEMS } };
    const { kitchen } = await cookBy(planFor(day), []);
    expect(kitchen.items).toHaveLength(MOST_ITEMS);
    expect(spareSurfaces(kitchen)).toBeGreaterThanOrEqual(2 * MOST_ITEMS);
  });
});

test('the pantry lists a verb for a food just when that recipe can be read', () => {
  const isRead = (food, verb) => {
    try {
      return Boolean(pairDay(food, verb));
    } catch {
      return false;
    }
  };
  const all = Object.keys(VERBS);
  for (const { id, verbs } of pantry())
    expect(new Set(verbs)).toEqual(new Set(all.filter((verb) => isRead(id, verb))));
  expect(pantry().find(({ id }) => id === 'egg')).toEqual({
    id: 'egg',
    name: 'Egg',
    verbs: ['boil', 'crack', 'whisk'],
  });
});
