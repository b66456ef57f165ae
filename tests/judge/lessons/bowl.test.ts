// An otherwise careful cook who leaves out what a day teaches loses two grades, and the wrong plate fails.
import { expect, test } from 'vitest';

import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { usualPlan, verdictOf } from '../../support/cooking.ts';
import { flip, takeOut } from '../../support/hob.ts';
import {
  add,
  cracked,
  doneTo,
  intoPan,
  ladled,
  open,
  stirred,
  taps,
  whisked,
} from '../../support/pouring.ts';

const scramble = doneTo('egg', 'whisk', 'fry');
const beaten = [add, whisked(4)];

test.each([
  ['an egg that was forced open', 'bowl.yolk', 36, [taps(2), open, intoPan(6), 15]],
  ['an egg that was left past its window', 'film.yolk', 36, [cracked, intoPan(5), 36]],
  [
    'scrambled egg that was hardly whisked',
    'bowl.smooth',
    scramble,
    [add, whisked(1, 0.3), intoPan(4, 0.1), stirred(4)],
  ],
  ['scrambled egg that was not stirred', 'film.curds', scramble, [...beaten, intoPan(4, 0.1), 10]],
  [
    'scrambled egg that was not stopped early',
    'film.creamy',
    scramble,
    [...beaten, intoPan(4, 0.1), stirred(8)],
  ],
  [
    'a pancake that was flipped before its bubbles',
    'film.flip',
    doneTo('batter', 'fry'),
    [intoPan(6), ladled(), 3, flip, 9, flip, 6],
  ],
  [
    'a crêpe that was not tilted',
    'pour.shape',
    doneTo('thin_batter', 'pour'),
    [intoPan(6), ladled(), 20],
  ],
])('%s loses two grades, on %s', async (_, key, day, steps) => {
  const card = await verdictOf(usualPlan(day), [...steps, takeOut]);
  expect(card.score).toBeLessThan(GRADE_FROM.A);
  expect(card.criteria.find(({ advice }) => advice).key).toBe(key);
});

test.each([
  ['an egg in its shell', 36, []],
  ['a raw egg in its cup', 36, [cracked]],
  ['batter that was never poured', doneTo('batter', 'pour', 'fry'), []],
])('%s does not pass', async (_, day, steps) => {
  expect((await verdictOf(usualPlan(day), steps)).score).toBeLessThan(GRADE_FROM.C);
});
