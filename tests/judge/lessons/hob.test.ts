// An otherwise careful cook who leaves out what a day teaches loses two grades, and the wrong plate fails.
import { expect, test } from 'vitest';

import { recipeOf } from '../../../src/content/recipes.ts';
import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { planFor, usualPlan, verdictOf } from '../../support/cooking.ts';
import { dial, glass, putIn, sides, takeOut } from '../../support/hob.ts';
import { carefulBut, misreading } from '../support/omitting.ts';

const advisedOn = ({ criteria }) => criteria.find(({ advice }) => advice);

/** The careful cook, working from a ticket that lacks something. */
function overlooking(day, keys) {
  const plan = usualPlan(day);
  return carefulBut(plan, { believing: misreading(plan, ([step]) => [{ ...step, ...keys }]) });
}

test.each([
  ['day 16 unbasted', 'butter.baste', () => carefulBut(usualPlan(16), { omits: ['hob.baste'] })],
  [
    'day 17 with the pan left on the coil',
    'sear.colour',
    () => carefulBut(usualPlan(17), { omits: ['hob.lift'] }),
  ],
  ['day 19 unsalted', 'hob.salt', () => overlooking(19, { salted: false })],
  ['day 19 unrested', 'inside.rest', () => overlooking(19, { rested: false })],
  ['day 19 by its colour alone', 'inside.core', () => overlooking(19, { core: null })],
  ['day 20 with no wait for the flicker', 'hob.breaths', () => overlooking(20, { wokHei: false })],
  [
    'day 22 with no wait for the shimmer',
    'hob.grease',
    () =>
      verdictOf(usualPlan(22), [{ type: 'hob.helpings', count: 2 }, dial(9), putIn, 19.5, takeOut]),
  ],
])('%s loses two grades, on %s', async (_, key, cooked) => {
  const card = await cooked();
  expect(card.score).toBeLessThan(GRADE_FROM.A);
  expect(advisedOn(card).key).toBe(key);
});

test.each([
  [-1, 'a small egg three quarters of a glass'],
  [1, 'a large egg a glass and a quarter'],
])('on day 21, one glass will not do for an egg of size %i', async (size, advice) => {
  const sizeOn = ({ day, tuning, seed }) => recipeOf(day, tuning, { seed }).foods.egg.drawn.size;
  const plan = Array.from({ length: 50 }, (_, seed) => planFor(21, seed)).find(
    (each) => sizeOn(each) * size > 0.85,
  );
  const unseeing = await carefulBut(plan, { believing: usualPlan(21) });
  expect(unseeing.score).toBeLessThan(GRADE_FROM.A);
  expect(advisedOn(unseeing).advice).toContain(advice);
  expect((await carefulBut(plan)).grade).toBe('S');
});

test.each([
  ['a steak from a pan that induction cannot heat', 18, [dial(7), putIn, sides(2), takeOut]],
  ['a steak that was never flipped', 16, [dial(8), 4, putIn, 11, takeOut]],
  ['an egg timed from cold water', 21, [dial(5), putIn, glass, 10, takeOut]],
  ['half of the chips', 22, [dial(9), 10, putIn, 12, takeOut]],
])('%s does not pass', async (_, day, steps) => {
  expect((await verdictOf(usualPlan(day), steps)).score).toBeLessThan(GRADE_FROM.C);
});
