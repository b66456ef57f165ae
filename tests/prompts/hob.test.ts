import { expect, test } from 'vitest';

import { botFor, play } from '../../src/bots/bots.ts';
import { recipeOf } from '../../src/content/recipes.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, planFor, usualPlan } from '../support/cooking.ts';
import { dial, glass, lift, putIn, sides, swap, takeOut } from '../support/hob.ts';
import { recipeDay } from '../support/recipes.ts';
import { loadWords } from '../support/words.ts';

/** Gives what is said after each further list of steps. */
async function prompterOn(day) {
  const run = await cookBy(usualPlan(day), []);
  await loadWords(run.cook.setup);
  return async (...steps) => {
    await run.andThen(steps);
    return promptFor(run.cook)?.text;
  };
}

test('day 17 leads off the coil, and back on to it', async () => {
  const after = await prompterOn(17);
  await after(dial(8), 9, putIn, sides(4, 2.5));
  expect(await after(0.3)).toMatch(/lift the pan$/);
  expect(await after(dial(4))).toMatch(/still hot. Lift the pan$/);
  expect(await after(lift(true))).toMatch(/until the coil dims$/);
  expect(await after(8)).toBe('Put the pan down');
});

test('day 18 says that the pan is the trouble, whether or not the steak is in it', async () => {
  const after = await prompterOn(18);
  expect(await after(dial(7), 0.2)).toMatch(/no iron.*Use the cast iron$/);
  expect(await after(putIn)).toMatch(/no iron.*Take it out$/);
  expect(await after(takeOut, swap('cast_iron'), 0.2)).toBe('Put the butter in');
});

test('day 21 goes on once the heat is at half, however long it is left there', async () => {
  const after = await prompterOn(21);
  expect(await after(dial(10), 8)).toMatch(/Down to 5/);
  expect(await after(dial(5), 12)).toMatch(/^Turn the glass/);
  expect(await after(glass)).toBe('In it goes, at once');
  expect(await after(putIn, 5)).toBe('Out when the sand has run');
});

test('the prompts answer the size of the egg', async () => {
  const sizeOn = ({ day, tuning, seed }) => recipeOf(day, tuning, { seed }).foods.egg.drawn.size;
  const plans = Array.from({ length: 50 }, (_, seed) => planFor(21, seed));
  for (const size of [-1, 1]) {
    const plan = plans.find((each) => sizeOn(each) * size > 0.85);
    expect((await play(plan, 'novice', mirror())).result.grade, `size ${size}`).toMatch(/[SA]/);
  }
});

test('food that comes out early is led back in, until the hob is turned off', async () => {
  const after = await prompterOn(29);
  expect(await after(dial(7), 4, putIn, 2, takeOut)).toMatch(/^Back in/);
  expect(await after(dial(0))).toBe('Now to the toaster');
});

test('the prompts lead through three media in turn, to the bell', async () => {
  const steps = [
    { do: 'boil', item: 'a' },
    { do: 'fry', item: 'a', salted: true },
    { do: 'deep_fry', item: 'b', helpings: 2 },
  ];
  const plan = planFor(recipeDay({ a: 'sausages', b: 'chips' }, steps, { teaches: 'steps' }));
  const refusals = [];
  const cook = new CookRun(plan, mirror(), {
    player: botFor(plan, 'novice'),
    onEffects: ({ events }) => refusals.push(...events.filter(({ kind }) => kind === 'refused')),
  });
  await loadWords(cook.setup);
  await runUntil(cook, secondsToTicks(180));
  expect([cook.kitchen.served, refusals]).toEqual([true, []]);
  expect(cook.kitchen.items.map(({ cooked }) => Object.keys(cooked).join())).toEqual([
    ...Array(3).fill('boil,fry'),
    'deep_fry',
  ]);
});
