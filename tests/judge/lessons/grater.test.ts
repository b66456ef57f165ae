// What leaving out the lessons of cheese on toast does to the plate.
import { expect, test } from 'vitest';

import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { usualPlan, verdictOf } from '../../support/cooking.ts';
import { cheeseOnToast, grillFor, rows } from '../../support/grating.ts';
import { roastFor } from '../../support/roasting.ts';

const scoreOf = (steps) => verdictOf(usualPlan(34), steps);

test('day 34, with nothing left out, gets an S', async () => {
  expect((await scoreOf([...cheeseOnToast(), ...grillFor()])).grade).toBe('S');
});

test.each([
  ['the edges are left bare', [...cheeseOnToast(rows(0.3, 0.7)), ...grillFor()], 'shreds.cover'],
  ['the top heat is left off', [...cheeseOnToast(), ...roastFor(15)], 'toast.colour'],
])('day 34 loses two grades if %s', async (_, steps, harmed) => {
  const { score, by } = await scoreOf(steps);
  expect(score).toBeLessThan(GRADE_FROM.A);
  expect(by[harmed].score).toBeLessThan(6);
});

test.each([
  ['cheese that has not melted', [...cheeseOnToast(), ...grillFor(2)]],
  ['cheese that is black', [...cheeseOnToast(), ...grillFor(55)]],
  ['hot toast beside a whole cheese', [...cheeseOnToast([]), ...grillFor(5)]],
])('%s does not pass', async (_, steps) => {
  expect((await scoreOf(steps)).score).toBeLessThan(GRADE_FROM.C);
});
