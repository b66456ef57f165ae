import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { browningOf } from '../../src/sim/items/item.ts';
import { noted } from '../../src/sim/items/liquid.ts';
import { roomCues, whyNotServe } from '../../src/sim/kitchen.ts';
import { perceive } from '../../src/sim/percept.ts';
import { WORDS } from '../../src/stations/hob/present/words.ts';
import { mirror } from '../support/backends.ts';
import { carry, planFor } from '../support/cooking.ts';
import { butter, dial, flip, putIn, takeOut } from '../support/hob.ts';
import { morningWith, orderOf, takeUp, workAt } from '../support/mornings.ts';
import { cracked } from '../support/pouring.ts';
import { recipeDay } from '../support/recipes.ts';

const FITTED = { fittings: ['second_burner'] };
const RASHERS = [orderOf('fry', 'bacon'), orderOf('fry', 'bacon')];
const TWO = morningWith(RASHERS, FITTED);
const [FIRST, SECOND] = ['hob.pan', 'hob.secondPan'];
const burner = (number) => ({ type: 'hob.burner', number });

test('without the fitting there is one burner, and no button for another', async () => {
  const { kitchen, refusals, button } = await workAt(morningWith(RASHERS), [burner(2)]);
  expect(refusals()).toEqual(['This hob has one burner.']);
  expect(kitchen.stations.hob).not.toHaveProperty('second');
  expect(button('burner')).toBeUndefined();
});

test('one pan can be shared, and its button is for the ticket in hand', async () => {
  const shared = [dial(7), putIn, 1, takeUp(2)];
  const before = await workAt(morningWith(RASHERS), shared);
  expect(before.button('food')).toMatchObject({ label: 'Put it in', command: { inside: true } });
  const both = await workAt(morningWith(RASHERS), [...shared, putIn, 1]);
  expect(both.slots()).toEqual({ '1/a': FIRST, '2/a': FIRST });
  const after = await workAt(morningWith(RASHERS), [...shared, putIn, 1, takeOut, 1]);
  expect(after.slots()).toEqual({ '1/a': FIRST, '2/a': 'plate' });
});

test('each pan has its own dial, heat and butter, and cooks while the other is in use', async () => {
  const { kitchen, item } = await workAt(TWO, [
    dial(8),
    putIn,
    burner(2),
    butter,
    carry('2/a', SECOND),
    12,
    flip,
  ]);
  const { hob } = kitchen.stations;
  expect([hob.dial, hob.second.dial]).toEqual([8, 0]);
  expect([hob.butter, hob.second.butter?.stage]).toEqual([null, 'cold']);
  expect(browningOf(item('1/a'))).toBeGreaterThan(0.1);
  expect(browningOf(item('2/a'))).toBe(0);
  expect([item('1/a').flipped, item('2/a').flipped]).toEqual([false, true]);
});

test('food for another ticket goes in the empty pan, which is then in use', async () => {
  const work = await workAt(TWO, [putIn, takeUp(2)]);
  expect(work.prompt().does).toBe('burner');
  await work.andThen([work.clickOn('item:2/a'), 1]);
  expect(work.slots()).toEqual({ '1/a': FIRST, '2/a': SECOND });
  expect(whyNotServe(work.scene)).toBe('Take it out of the pan first.');
  await work.andThen(takeOut);
  expect(work.slots()).toEqual({ '1/a': FIRST, '2/a': 'plate' });
});

test.each([`slot:${FIRST}`, 'item:1/a', 'otherBurner'])(
  'a click on %s changes over',
  async (hotspot) => {
    const { clickOn, prompt } = await workAt(TWO, [putIn, burner(2)]);
    expect(clickOn(hotspot)).toEqual(burner(1));
    expect(prompt().text).toBe('The bacon is in the other pan');
  },
);

test('the pan that is not in use is smelt, and its smoke is blamed', async () => {
  const { scene } = await workAt(TWO, [burner(2), dial(9), butter, burner(1), 18]);
  const percept = perceive(scene, {});
  expect(WORDS.captions(percept.stations.hob, percept)).toContain(
    'Other pan: the butter smells acrid',
  );
  expect(roomCues(scene).smoke).toBeGreaterThan(0.3);
  expect(Object.keys(scene.kitchen.smoked.causes)).toEqual(['hob.butter']);
});

test('an egg sets at one pace, whichever burner it is on and however many there are', async () => {
  const setAfter = async (more, steps) => {
    const day = recipeDay(
      { a: 'egg' },
      [
        { do: 'crack', item: 'a' },
        { do: 'fry', item: 'a' },
      ],
      more,
    );
    const { item } = await workAt(day, [...cracked, 1, ...steps, dial(6), 6, putIn, 4, takeOut, 3]);
    return noted(item('a'), 'set');
  };
  const alone = await setAfter({}, []);
  expect(alone).toBeGreaterThan(0.2);
  expect(await setAfter(FITTED, [])).toBe(alone);
  expect(await setAfter(FITTED, [burner(2)])).toBeCloseTo(alone, 1);
});

test('the careful cook fries two tickets at once, and both well', async () => {
  const plan = planFor(TWO);
  const careful = botFor(plan, 'careful');
  let together = 0;
  const player = (tick, percept, scene) => {
    const slots = scene.kitchen.items.map(({ slot }) => slot);
    together += Number(slots.includes(FIRST) && slots.includes(SECOND));
    return careful(tick, percept, scene);
  };
  const cook = new CookRun(plan, mirror(), { player });
  await runUntil(cook, secondsToTicks(90));
  expect(together).toBeGreaterThan(secondsToTicks(4));
  expect((await cook.outcome()).result.score).toBeGreaterThan(8.5);
});
