import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { FOODS, RAW_FOODS, VERBS } from '../../src/content/catalogue.ts';
import { rampColour } from '../../src/engine/math/ramp.ts';
import { orderLines } from '../../src/game/ticket.ts';
import { summaryOf } from '../../src/measures/measure.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { meanKelvin } from '../../src/sim/items/inside.ts';
import { itemCalled, lowerFace, upperFace } from '../../src/sim/items/item.ts';
import { KITCHEN_SURFACES, surfacesOf } from '../../src/sim/surfaces.ts';
import { TRAY_FLOOR } from '../../src/stations/oven/state.ts';
import { mirror } from '../support/backends.ts';
import { carry, cookBy, load, planFor, toastFor, verdictOf } from '../support/cooking.ts';
import { recipeDay } from '../support/recipes.ts';

const step = (verb, item, more) => ({ do: verb, item, ...more });
const BREAKFAST = recipeDay(
  { toast: 'white', rasher: 'bacon', link: { food: 'sausages', count: 1 }, pudding: 'brulee' },
  [step('toast', 'toast'), step('fry', ['rasher', 'link']), step('torch', 'pudding')],
  { stations: ['oven'] },
);
const HOT_PAN = [{ type: 'hob.dial', level: 7 }, 10];
const ROASTING = [
  { type: 'oven.dial', level: 8 },
  { type: 'oven.door', open: true },
  { type: 'oven.tray', inside: true },
  0.7,
  { type: 'oven.door', open: false },
];

const breakfast = (...steps) => cookBy(planFor(BREAKFAST), steps);
const shadeOf = async (cook, face) => (await summaryOf(cook, face, 'browning')).mean;

test('an item keeps its marks and its heat when it is carried, and goes on cooking where it lands', async () => {
  const { cook, andThen, refusals } = await breakfast(HOT_PAN, carry('rasher', 'hob.pan'), 4);
  const rasher = itemCalled('rasher', cook);
  await andThen([{ type: 'carry', item: 'rasher', to: 'oven.tray' }]);
  const [fried, kelvin] = [await shadeOf(cook, lowerFace(rasher)), meanKelvin(rasher.inside)];
  await andThen([1]);
  expect(fried).toBeGreaterThan(0.1);
  expect(await shadeOf(cook, lowerFace(rasher))).toBe(fried);
  expect(kelvin - meanKelvin(rasher.inside)).toBeGreaterThan(0);
  expect(kelvin - meanKelvin(rasher.inside)).toBeLessThan(5);
  await andThen([ROASTING, 12]);
  expect(await shadeOf(cook, lowerFace(rasher))).toBeGreaterThan(fried + 0.1);
  expect(Object.keys(rasher.cooked)).toEqual(['fry', 'roast']);
  expect(refusals()).toEqual([]);
});

test.each(['burgers', 'chops', 'sausages', 'white', 'sirloin'])(
  'two pieces of %s lie clear of each other on a tray that is wider than it is deep',
  async (id) => {
    const day = recipeDay({ a: { food: id, count: 2 } }, [step('roast', 'a')]);
    const { kitchen } = await cookBy(planFor(day), [0.1]);
    const [first, second] = kitchen.items.map(({ at }) => at);
    const { room, width } = FOODS[id];
    const gaps = [
      Math.abs(first.x - second.x) * TRAY_FLOOR.width - 2 * room.x * width,
      Math.abs(first.y - second.y) * TRAY_FLOOR.depth - 2 * room.y * width,
    ];
    expect(Math.max(...gaps)).toBeCloseTo(0, 6);
  },
);

test.each(Object.values(FOODS))('a cut through cooked $name is not drawn black', (food) => {
  expect(Math.max(...rampColour(food.insideRamp, food.throughKelvin))).toBeGreaterThan(100);
});

test('food on a board waits as it came from the fridge', async () => {
  const { cook } = await breakfast(30);
  expect(meanKelvin(itemCalled('link', cook).inside)).toBeCloseTo(288.15, 6);
});

describe('a stack', () => {
  const stacked = [load('white'), toastFor(0.1), carry('rasher', 'on:toast')];

  test('goes where its base goes, where the top is cooked and shades what is under it', async () => {
    const { cook, refusals } = await breakfast(
      ...stacked,
      carry('toast', 'oven.tray'),
      ROASTING,
      16,
    );
    const [toast, rasher] = [itemCalled('toast', cook), itemCalled('rasher', cook)];
    expect(refusals()).toEqual([]);
    expect(rasher.slot).toBe('on:toast');
    expect(await shadeOf(cook, upperFace(rasher))).toBeGreaterThan(0.2);
    expect(await shadeOf(cook, lowerFace(rasher))).toBe(0);
    expect(await shadeOf(cook, upperFace(toast))).toBeLessThan(
      0.7 * (await shadeOf(cook, lowerFace(toast))),
    );
  });

  test('passes heat from a hot item to a cold one', async () => {
    const warmed = async (to) => {
      const fried = [HOT_PAN, carry('rasher', 'hob.pan'), 6, carry('rasher', to), 4];
      const { cook } = await breakfast(load('white'), toastFor(0.1), ...fried);
      return meanKelvin(itemCalled('toast', cook).inside);
    };
    expect(await warmed('on:toast')).toBeGreaterThan((await warmed('plate')) + 5);
  });

  test.each([
    [{ type: 'carry', item: 'toast', to: 'on:rasher' }, 'It cannot go on top of itself.'],
    [{ type: 'flip', item: 'toast' }, 'There is something on the toast.'],
    [{ type: 'toaster.load', bread: 'white' }, 'There is something on the toast.'],
  ])('refuses %o', async (command, reason) => {
    expect((await breakfast(...stacked, command)).refusals()).toEqual([reason]);
  });
});

test.each([
  [{ type: 'carry', item: 'rasher', to: 'on:link' }, /Nothing will stay on the sausage/],
  [{ type: 'carry', item: 'pudding', to: 'on:rasher' }, /stays in its dish/],
  [{ type: 'carry', item: 'rasher', to: 'toaster.slot' }, /toaster|wires|slot/],
  [{ type: 'carry', item: 'rasher', to: 'torch.stand' }, /under the torch already/],
  [{ type: 'carry', item: 'rasher', to: 'grill.grate' }, /not in the kitchen/],
  [{ type: 'carry', item: '__proto__', to: 'plate' }, /not in the kitchen/],
  [{ type: 'take', food: 'bacon', to: 'plate' }, /not on the board/],
  [{ type: 'flip', item: 'pudding' }, /fall out of its dish/],
])('%o is refused with a reason, and changes nothing', async (command, reason) => {
  const [idle, tried] = [await breakfast(), await breakfast(command)];
  expect(tried.refusals()).toEqual([expect.stringMatching(reason)]);
  expect(await tried.cook.hash()).toBe(await idle.cook.hash());
});

test('a new slice replaces the one that was moved last, once all that were ordered are out', async () => {
  const day = recipeDay({ toast: { food: 'white', count: 2 } }, [step('toast', 'toast')]);
  const { kitchen } = await cookBy(planFor(day), [
    load('white'),
    toastFor(1),
    load('white'),
    toastFor(1),
    load('white'),
  ]);
  expect(kitchen.items.map(({ id, slot }) => `${id} ${slot}`)).toEqual([
    'toast.1 plate',
    'toast.2 toaster.slot',
  ]);
});

test('bread is kept out of the water', async () => {
  const day = recipeDay({ egg: 'egg', toast: 'white' }, [
    step('boil', 'egg'),
    step('toast', 'toast'),
  ]);
  const { refusals } = await cookBy(planFor(day), [{ type: 'take', food: 'white', to: 'hob.pan' }]);
  expect(refusals()).toEqual(['Bread would fall apart in water.']);
});

test('salt wets a face, and leaves its marks', async () => {
  const day = recipeDay({ toast: 'white', steak: 'sirloin' }, [
    step('scrape', 'toast'),
    step('fry', 'steak', { salted: true }),
  ]);
  const { cook } = await cookBy(planFor(day), [carry('toast', 'hob.pan'), { type: 'hob.salt' }]);
  const face = upperFace(itemCalled('toast', cook));
  expect(await shadeOf(cook, face)).toBeGreaterThan(1);
  expect((await summaryOf(cook, face, 'dryness')).mean).toBe(0);
});

test('a step that stacks an item on itself again and again is refused', () => {
  const steps = Array.from({ length: 24 }, () => step('place', 'a', { on: 'a' }));
  expect(() => recipeDay({ a: 'white' }, steps)).toThrow(/step 1 .*itself/);
});

/** Foods of one family that have the same traits and verbs differ only in their numbers. */
const sortOf = ({ family, traits, verbs }) => [family, traits, Object.keys(verbs)].join();
const ONE_OF_EACH_SORT = [...new Map(RAW_FOODS.map((food) => [sortOf(food), food])).values()];

// A replay's day is not refused, so it can ask for anything that its schema allows.
test.each(Object.keys(VERBS))(
  'any food that is to %s gets a ticket and a verdict',
  async (verb) => {
    const backend = mirror();
    for (const { id } of ONE_OF_EACH_SORT) {
      const day = { ...BREAKFAST, items: { a: id }, steps: [step(verb, 'a')] };
      const { cook } = await cookBy(planFor(day), [0.1], backend);
      expect(orderLines(cook.setup), id).not.toEqual([]);
      expect((await cook.outcome()).result.lines.join(), id).not.toMatch(/[{}]|undefined|NaN/);
    }
  },
);

describe('surfaces', () => {
  test('are freed with a slice that is thrown away, so a loaf never runs out', async () => {
    const { cook, andThen, refusals } = await cookBy(planFor(1), [load('white')]);
    const live = surfacesOf(cook.kitchen);
    for (let slices = 0; slices < KITCHEN_SURFACES; slices++)
      await andThen([{ type: 'toaster.load', bread: 'rye' }]);
    expect([surfacesOf(cook.kitchen), refusals()]).toEqual([live, []]);
  });

  test('do not pass the probes of their last owner to the next', async () => {
    const { cook, andThen } = await cookBy(planFor(1), [load('white'), toastFor(20)]);
    expect(cook.kitchen.items[0].doneness[0].browning).toBeGreaterThan(0.5);
    await andThen([{ type: 'toaster.load', bread: 'rye' }]);
    for (let ticks = 0; ticks < 30; ticks++) {
      await runUntil(cook, cook.kitchen.tick + 1);
      expect(cook.kitchen.items[0].doneness[0].browning).toBe(0);
    }
  });
});

test('the hash leaves out what is only for show', async () => {
  const { cook } = await breakfast(carry('rasher', 'plate'));
  const [rasher, hash] = [itemCalled('rasher', cook), await cook.hash()];
  rasher.show.from = null;
  expect(await cook.hash()).toBe(hash);
  rasher.flipped = true;
  expect(await cook.hash()).not.toBe(hash);
});

describe('the judge', () => {
  test.each([
    ['fried', [step('fry', 'top')], 'sear.colour'],
    ['raw', [], 'inside.core'],
  ])('gives an S for %s fish on toast, warmed together in the oven', async (_, before, key) => {
    const steps = [
      ...before,
      step('toast', 'toast'),
      step('place', 'top', { on: 'toast' }),
      step('roast', 'toast'),
    ];
    const { result } = await play(
      planFor(recipeDay({ toast: 'white', top: 'mackerel' }, steps)),
      'careful',
      mirror(),
    );
    expect(result.grade).toBe('S');
    expect(result.criteria.map((each) => each.key)).toEqual(
      expect.arrayContaining([key, 'toast.colour', 'plate.warmth']),
    );
  });

  test('will not take fried for roasted, however good the colour', async () => {
    const day = recipeDay({ rasher: 'bacon' }, [step('roast', 'rasher')], { stations: ['hob'] });
    const sides = [5, { type: 'flip', item: 'rasher' }, 5];
    const { by, score } = await verdictOf(planFor(day), [
      HOT_PAN,
      carry('rasher', 'hob.pan'),
      sides,
      carry('rasher', 'plate'),
    ]);
    expect(by['order.method']).toMatchObject({ score: 0, measured: 'fried', target: 'roasted' });
    expect(score).toBeLessThanOrEqual(5);
  });

  test.each([
    { first: 'toast', seconds: 2, measured: 'hardly toasted' },
    { first: 'toast', seconds: 12, measured: undefined },
    { first: 'boil', seconds: 0.5, measured: 'hardly boiled' },
    { first: 'boil', seconds: 6, measured: undefined },
  ])(
    'takes $seconds s of $first before the pan as $measured',
    async ({ first, seconds, measured }) => {
      const food = first === 'toast' ? 'white' : { food: 'sausages', count: 1 };
      const day = recipeDay({ it: food }, [step(first, 'it'), step('fry', 'it')]);
      const firstly = {
        toast: [...load('white'), ...toastFor(seconds)],
        boil: [
          ...HOT_PAN,
          ...carry('it', 'hob.pan'),
          seconds,
          ...carry('it', 'plate'),
          { type: 'hob.swap', vessel: 'carbon_steel' },
        ],
      };
      const frying = [HOT_PAN, carry('it', 'hob.pan'), 8, carry('it', 'plate')];
      const { by } = await verdictOf(planFor(day), [firstly[first], ...frying]);
      expect(by['order.method']?.measured).toBe(measured);
    },
  );

  test('says which food he means, and that raw meat is raw', async () => {
    const day = recipeDay({ toast: 'white', rasher: 'bacon' }, [
      step('toast', 'toast'),
      step('place', 'rasher', { on: 'toast' }),
    ]);
    const { lines } = await verdictOf(planFor(day), [
      load('white'),
      toastFor(9),
      carry('rasher', 'on:toast'),
    ]);
    expect(lines[0]).toMatch(/^The toast\. /);
    expect(lines[1]).toMatch(/raw/i);
  });

  test('holds a plate that was not put together to a C', async () => {
    const { by, score } = await verdictOf(planFor(14), [load('sourdough'), toastFor(17)]);
    expect(by['stack.placed']).toMatchObject({ score: 0, measured: 'beside it' });
    expect(score).toBeLessThanOrEqual(5);
  });
});
