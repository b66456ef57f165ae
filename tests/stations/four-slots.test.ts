import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { browningOf } from '../../src/sim/items/item.ts';
import { placeOf } from '../../src/stations/toaster/rules.ts';
import { SLOT } from '../../src/stations/toaster/state.ts';
import { mirror } from '../support/backends.ts';
import { load, planFor, putBack } from '../support/cooking.ts';
import { morningWith, orderOf, takeUp, workAt } from '../support/mornings.ts';
import { recipeDay } from '../support/recipes.ts';

const FITTED = { fittings: ['four_slots'] };
const TOAST = orderOf('toast', 'white', { browning: 0.5 });
const THREE = morningWith([TOAST, TOAST, TOAST], FITTED);
const [down, up] = [true, false].map((isDown) => ({ type: 'toaster.lever', down: isDown }));
const TWO_DOWN = [load('white'), down, 8, takeUp(2), load('white')];

test('a slice goes in while the lever is down, and toasts from then on', async () => {
  const { item, refusals } = await workAt(THREE, [...TWO_DOWN, 8]);
  expect(refusals()).toEqual([]);
  expect(browningOf(item('2/a'))).toBeGreaterThan(0.05);
  expect(browningOf(item('1/a'))).toBeGreaterThan(browningOf(item('2/a')) + 0.1);
});

test('the ticket in hand pops by itself, and the lever comes up with the last slice', async () => {
  const { slots, kitchen, andThen } = await workAt(THREE, [...TWO_DOWN, up]);
  expect(slots()).toEqual({ '1/a': SLOT, '2/a': 'plate' });
  expect(kitchen.stations.toaster.leverDown).toBe(true);
  await andThen([takeUp(1), up]);
  expect(kitchen.stations.toaster.leverDown).toBe(false);
});

test('all pop if none is for the ticket in hand, as the button says', async () => {
  const { slots, button, andThen } = await workAt(THREE, [...TWO_DOWN, takeUp(3)]);
  expect(button('lever').label).toBe('Pop them all');
  await andThen([up]);
  expect(slots()).toEqual({ '1/a': 'pass.1', '2/a': 'pass.2' });
});

test('a press while its slice is still going in pops no other', async () => {
  const steps = [load('white'), down, takeUp(2), { type: 'toaster.load', bread: 'white' }, up];
  expect((await workAt(THREE, steps)).slots()).toEqual({ '1/a': SLOT, '2/a': SLOT });
});

test('a click pops that slice, and the next one takes its place', async () => {
  const { slots, item, clickOn, andThen } = await workAt(THREE, TWO_DOWN);
  await andThen([clickOn('item:1/a')]);
  expect(slots()).toEqual({ '1/a': 'pass.1', '2/a': SLOT });
  await andThen([takeUp(3), load('white')]);
  expect([placeOf(item('2/a')), placeOf(item('3/a'))]).toEqual([1, 0]);
});

test('it takes four slices and no more, on a day with one order', async () => {
  const day = recipeDay({ a: { food: 'white', count: 5 } }, [{ do: 'toast', item: 'a' }], FITTED);
  const { kitchen, refusals } = await workAt(day, Array(5).fill(load('white')));
  expect(kitchen.items).toHaveLength(4);
  expect(refusals()).toEqual(['The toaster takes four slices at a time.']);
});

test('the prompts use a free place, and with one slot send the cook to whoever has it', async () => {
  const steps = [load('white'), down, 1, takeUp(2)];
  expect((await workAt(THREE, steps)).prompt().does).toBe('bread:white');
  const again = [takeUp(2), load('white'), down, 1, up, 1.1, takeUp(1), ...steps];
  const single = await workAt(morningWith([TOAST, TOAST]), again);
  expect(single.prompt().does).toBe('ticket:1');
  await single.andThen([up, 1.1, ...putBack]);
  expect(single.slots()).toEqual({ '1/a': 'pass.1', '2/a': SLOT });
});

test('bread is dimmed for a ticket that has none on it', async () => {
  const { button } = await workAt(morningWith([TOAST, orderOf('fry', 'bacon')]), [takeUp(2)]);
  expect(button('bread:white').whyNot).toBe('The ticket in hand has no bread on it.');
});

test.each(['glass_toaster', 'quartz_toaster', 'cheap_toaster'])(
  'the careful cook toasts several at once in the %s',
  async (toaster) => {
    const plan = planFor({ ...THREE, gear: { toaster } });
    const careful = botFor(plan, 'careful');
    let most = 0;
    const player = (tick, percept, scene) => {
      most = Math.max(most, scene.kitchen.items.filter(({ slot }) => slot === SLOT).length);
      return careful(tick, percept, scene);
    };
    const cook = new CookRun(plan, mirror(), { player });
    await runUntil(cook, secondsToTicks(120));
    expect(most).toBeGreaterThan(1);
    expect((await cook.outcome()).result.score).toBeGreaterThan(8);
  },
);
