import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { mirror } from '../support/backends.ts';
import { usualPlan } from '../support/cooking.ts';
import { workAt } from '../support/mornings.ts';
import { recipeDay } from '../support/recipes.ts';

const tomatoWith = (fittings) =>
  recipeDay({ a: 'tomato' }, [{ do: 'chop', item: 'a', mistake: 'presses' }], { fittings });

test('a tomato that is only pressed is squashed by the usual knife, and not by a sharp one', async () => {
  const scoreWith = async (fittings) =>
    (await play(usualPlan(tomatoWith(fittings)), 'careless', mirror())).result.score;
  expect(await scoreWith([])).toBeLessThan(6);
  expect(await scoreWith(['sharp_knife'])).toBeGreaterThan(9);
});

test('the prompt asks for sawing only of the usual knife', async () => {
  expect((await workAt(tomatoWith([]), [])).prompt().text).toMatch(/saw/);
  expect((await workAt(tomatoWith(['sharp_knife']), [])).prompt().text).toMatch(/draw a line/);
});
