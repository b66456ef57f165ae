// What leaving out the lessons of the board does to the plate.
import { describe, expect, test } from 'vitest';

import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { cutsAt, SAWN } from '../../support/chopping.ts';
import { carry, load, planFor, toastFor, usualPlan, verdictOf } from '../../support/cooking.ts';
import { carefulBut } from '../support/omitting.ts';

const toasted = (seconds) => [1, carry('toast', 'toaster.slot'), toastFor(seconds)];

describe('a lesson left out costs two grades', () => {
  test.each([
    [
      '31: a thin slice is given as long as the one that was ordered',
      () => verdictOf(usualPlan(31), [cutsAt('loaf', [8], SAWN), ...toasted(17.5)]),
      'toast.colour',
    ],
    [
      '32: the tomato is pressed',
      () => carefulBut(planFor(32, 2), { style: 'careless' }),
      'chop.squash',
    ],
    [
      '33: the step is not kept',
      () => carefulBut(planFor(33, 2), { style: 'careless' }),
      'chop.even.2',
    ],
  ])('day %s', async (_, cooked, harmed) => {
    const { score, criteria } = await cooked();
    expect(score).toBeLessThan(GRADE_FROM.A);
    expect(criteria.find(({ key }) => key === harmed).score).toBeLessThan(5);
  });

  test('day 31: that time suits the slice that was ordered', async () => {
    const { grade } = await verdictOf(usualPlan(31), [
      cutsAt('loaf', [14], SAWN),
      ...toasted(17.5),
    ]);
    expect(grade).toBe('S');
  });
});

describe('a plate that is plainly not the order does not pass', () => {
  test.each([
    ['a whole loaf', 31, [1]],
    ['a whole tomato on toast', 32, [load('sourdough'), toastFor(16), carry('tomato', 'on:toast')]],
  ])('%s', async (_, day, steps) => {
    expect((await verdictOf(usualPlan(day), steps)).score).toBeLessThan(GRADE_FROM.C);
  });
});
