import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { RAW_FOODS } from '../../src/content/catalogue.ts';
import { OPEN_DAY } from '../../src/content/days.ts';
import { dayText } from '../../src/formats/day.ts';
import { linkTo, linkToOrder, openLink, readLink } from '../../src/formats/link/link.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { readDay } from '../../src/game/days.ts';
import { replayOf } from '../../src/game/recording.ts';
import { verify } from '../../src/game/verify.ts';
import { KITCHEN_FULL, MOST_ITEMS, surfacesOf } from '../../src/sim/surfaces.ts';
import { mirror } from '../support/backends.ts';
import { cutsAt, evenDice, SAWN } from '../support/chopping.ts';
import { carry, cookBy, planFor, serve, toastFor } from '../support/cooking.ts';
import { improvise, OPEN_PLAN, take } from '../support/pantry.ts';
import { cracked, ladled, whisked } from '../support/pouring.ts';
import { recipeDay } from '../support/recipes.ts';

const ADDRESS = 'https://example.com/';
const toast = [...take('white', 'toaster.slot'), ...toastFor(13.3)];

async function outcomeOf(...steps) {
  const { cook } = await cookBy(OPEN_PLAN, [...steps, serve]);
  return { cook, ...(await cook.outcome()) };
}

describe('the shelves', () => {
  test('have at least 35 foods, and each can be fetched by a digit key', async () => {
    const { cook, andThen } = await cookBy(OPEN_PLAN, []);
    const keyed = new Set();
    do {
      const { actions } = controlsFor(cook);
      for (const { key, command } of actions)
        if (/^\d$/.test(key) && command.type === 'take') keyed.add(command.food);
      await andThen([actions.find(({ id }) => id === 'shelf').command]);
    } while (cook.kitchen.stations.pantry.shelf > 0);
    expect(keyed).toEqual(new Set(RAW_FOODS.map(({ id }) => id)));
    expect(keyed.size).toBeGreaterThanOrEqual(35);
  });

  test('refuse one more in words when the kitchen is full, until something is binned', async () => {
    const fill = Array.from({ length: MOST_ITEMS + 1 }, () => take('bacon')[0]);
    const { kitchen, refusals, andThen } = await cookBy(OPEN_PLAN, [fill, 1]);
    expect(kitchen.items).toHaveLength(MOST_ITEMS);
    expect(refusals()).toEqual([KITCHEN_FULL]);
    await andThen([carry('bacon 3', 'pantry.bin'), take('rye')]);
    expect(kitchen.items.at(-1).food).toBe('rye');
    expect(refusals()).toHaveLength(1);
  });

  test('the bin takes a whole stack, and gives its surfaces back', async () => {
    const { kitchen, andThen } = await cookBy(OPEN_PLAN, []);
    const before = surfacesOf(kitchen);
    await andThen([take('white'), take('bacon', 'on:white'), carry('white', 'pantry.bin')]);
    expect(kitchen.items).toEqual([]);
    expect(surfacesOf(kitchen)).toEqual(before);
  });
});

describe('the judge', () => {
  test('is not called to an empty plate', async () => {
    const { refusals } = await cookBy(OPEN_PLAN, [take('white'), serve]);
    expect(refusals()).toEqual(['There is nothing on the plate.']);
  });

  test('marks what is on the plate against what it can be, and nothing that is elsewhere', async () => {
    const { result, idea } = await outcomeOf(take('sausages', 'hob.pan'), toast);
    expect([idea.title, result.grade]).toEqual(['Toast', 'S']);
    expect(result.lines[0]).toContain('toast');
    const burnt = await outcomeOf(take('white', 'toaster.slot'), toastFor(24));
    expect([burnt.idea.title, burnt.result.grade]).toEqual(['Toast', 'F']);
  });

  test('speaks of no ticket, since there was none', async () => {
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const steps = [take('white', 'toaster.slot'), toastFor(8), serve];
      const { cook } = await cookBy({ ...OPEN_PLAN, seed }, steps);
      expect((await cook.outcome()).result.lines.join()).not.toMatch(/ticket|I asked|I ordered/i);
    }
  });

  test('does not pass raw meat, or the shopping', async () => {
    const raw = await outcomeOf(toast, take('bacon', 'on:white'));
    expect(raw.idea.title).toBe('Raw bacon on toast');
    expect(raw.result.score).toBeLessThan(5);
    const shopping = await outcomeOf(take('rye', 'plate'), take('tomatoes', 'on:rye'));
    expect(shopping.result.score).toBeLessThan(5);
  });

  test('gives the same card for a replay of it', async () => {
    const { cook, result } = await outcomeOf(toast);
    const replay = await readLink(await linkTo(replayOf(cook, result), ADDRESS));
    expect(await verify(replay, mirror())).toMatchObject({ verified: true, lines: result.lines });
  });
});

const step = (verb, item, keys = {}) => ({ do: verb, item, ...keys });
const BUTTERED_TOAST = [step('toast', 'white'), step('spread', 'white', { with: 'soft_butter' })];

describe.each([
  [
    'Cheese on toast',
    [step('toast', 'white'), step('grate', 'cheddar', { on: 'white' }), step('roast', 'white')],
  ],
  [
    'Fried egg on toast with soft butter',
    [
      step('crack', 'egg'),
      step('fry', 'egg'),
      ...BUTTERED_TOAST,
      step('place', 'egg', { on: 'white' }),
    ],
  ],
  ['Hash', [step('chop', 'potato'), step('chop', 'onion'), step('fry', ['potato', 'onion'])]],
  ['Scrambled eggs', [step('crack', 'egg'), step('whisk', 'egg'), step('fry', 'egg')]],
])('%s', (title, steps) => {
  const foods = steps.flatMap(({ item }) => item);
  const day = () => recipeDay(Object.fromEntries(foods.map((food) => [food, food])), steps);
  const stepsOf = (each) =>
    each.flatMap(({ do: verb, item, on }) => [item].flat().map((name) => `${verb} ${name} ${on}`));

  test('is recognised with no recipe, and its order can be cooked from a link', async () => {
    const { result, idea } = await improvise(day());
    expect(idea).toMatchObject({ title, leftOut: [] });
    expect(result.score).toBeGreaterThanOrEqual(8);
    expect(stepsOf(idea.day.steps).toSorted()).toEqual(stepsOf(steps).toSorted());

    const { order } = await openLink(await linkToOrder(idea.day, ADDRESS));
    expect(readDay(order)).toEqual(readDay(dayText(idea.day)));
    expect((await play(planFor(readDay(order)), 'careful', mirror())).result.grade).toBe('S');
  });
});

describe('anything on anything', () => {
  const flip = (item) => [{ type: 'flip', item }, 0.5];
  const fetchAll = (slot, ...foods) => foods.flatMap((food) => take(food, slot));
  const eggInBowl = [...take('egg', 'bowl.rim'), ...cracked];
  const batter = [...eggInBowl, ...fetchAll('bowl.bowl', 'flour', 'milk'), ...whisked(5)];
  const pancake = (item) => [
    ...carry(item, 'hob.pan'),
    ...ladled(),
    9,
    ...flip(item),
    6,
    ...carry(item, 'plate'),
  ];

  test('three pancakes of one batter are named as that, and need one egg', async () => {
    const cooking = ['flour', 'batter', 'batter 2'].flatMap(pancake);
    const { idea, result } = await outcomeOf(batter, { type: 'hob.dial', level: 5 }, 8, cooking);
    expect(idea.title).toMatch(/^(Fried )?pancakes?$/i);
    expect(Object.values(idea.day.items).toSorted((a, b) => a.localeCompare(b))).toEqual([
      'batter',
      'batter',
      'egg',
      'flour',
      'milk',
    ]);
    expect(result.criteria.filter(({ key }) => key === 'bowl.smooth')).toHaveLength(1);
  });

  test('a batter takes one of each thing, so that nothing vanishes into it', async () => {
    const doubled = [eggInBowl, fetchAll('bowl.bowl', 'flour', 'milk', 'milk'), whisked(1)];
    const { kitchen, refusals } = await cookBy(OPEN_PLAN, doubled.flat());
    expect([kitchen.items.length, refusals()]).toEqual([4, [expect.stringMatching(/one of each/)]]);
  });

  test.each(['oven.tray', 'grill.grate', 'torch.stand'])('%s takes no liquid', async (slot) => {
    const { refusals } = await cookBy(OPEN_PLAN, take('batter', slot));
    expect(refusals()).toEqual(['The batter is a liquid, and needs a pan.']);
  });

  test('the rest of a ladle cannot be poured into water', async () => {
    const begun = [...take('batter', 'hob.pan'), ...ladled(0.3), ...carry('batter', 'plate')];
    const swap = [{ type: 'hob.swap', vessel: 'saucepan' }, 2];
    const { refusals } = await cookBy(OPEN_PLAN, [
      ...begun,
      ...swap,
      ...carry('batter', 'hob.pan'),
    ]);
    expect(refusals()).toEqual(['It would come apart in the water.']);
  });

  test('the hob’s own button brings an egg from the bowl', async () => {
    const { kitchen } = await cookBy(OPEN_PLAN, [...eggInBowl, { type: 'hob.food', inside: true }]);
    expect(kitchen.items[0].slot).toBe('hob.pan');
  });

  test('a loaf gives as many slices as are cut', async () => {
    const slicing = [...take('loaf', 'board.block'), cutsAt('loaf', [14, 28, 42], SAWN), 1];
    const { kitchen, refusals } = await cookBy(OPEN_PLAN, slicing);
    expect([kitchen.items.map(({ slot }) => slot), refusals()]).toEqual([
      Array(3).fill('plate'),
      [],
    ]);
  });

  test('what has been cooked is not grated', async () => {
    const frying = [{ type: 'hob.dial', level: 7 }, ...take('halloumi', 'hob.pan'), 6];
    const { refusals } = await cookBy(OPEN_PLAN, [...frying, ...carry('halloumi', 'grater.hand')]);
    expect(refusals()).toEqual([expect.stringMatching(/has been cooked/)]);
  });

  test('a potato that is boiled whole and then cut is boiled potato', async () => {
    const pot = [{ type: 'hob.swap', vessel: 'saucepan' }, { type: 'hob.dial', level: 9 }, 14];
    const boiling = [...pot, ...take('potato', 'hob.pan'), 40, ...carry('potato', 'board.block')];
    const { idea, result } = await outcomeOf(boiling, evenDice, carry('potato', 'plate'));
    expect(idea.title).toBe('Boiled potato');
    expect(result.criteria.map(({ key }) => key)).not.toContain('idea.fit');
  });
});

describe('an order', () => {
  test('says what it leaves out', async () => {
    const { idea } = await outcomeOf(toast, take('rye', 'plate'));
    expect(idea.day.items).toEqual({ white: 'white' });
    expect(idea.leftOut).toEqual(['No step uses the bread.']);
    expect((await outcomeOf(take('rye', 'plate'))).idea.day).toBeNull();
  });

  test('is not taken for a cook, and an open kitchen is not taken for an order', async () => {
    const link = await linkToOrder((await outcomeOf(toast)).idea.day, ADDRESS);
    await expect(readLink(link)).rejects.toThrow('that link is an order');
    expect(() => readDay(dayText(OPEN_DAY))).toThrow('no order to cook');
  });
});
