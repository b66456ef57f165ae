// Leaving out what a knife day teaches costs two grades, and a plate that is not the order does not pass.
import { expect, test } from 'vitest';

import { dayNumbered } from '../../../src/game/days.ts';
import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { blindResults } from '../../fairness/blind.ts';
import { load, planFor, toastFor, usualPlan, verdictOf } from '../../support/cooking.ts';
import {
  coverWith,
  dipIn,
  scrapes,
  tapAt,
  tapEverywhere,
  thinMarmalade,
} from '../../support/knife.ts';
import { carefulBut, misreading } from '../support/omitting.ts';

const advisedOn = ({ criteria }) => criteria.find(({ advice }) => advice)?.key;

const asOrdered = (steps) => steps;
const spreading =
  (changes) =>
  ([toast, spread]) => [
    { ...toast, mistake: 'none' },
    { ...spread, ...changes },
  ];

test.each([
  [4, 'holds the blade steep', 'careful', spreading({ thickness: 0.1 }), /thickness/],
  [5, 'lets the toast cool', 'careless', asOrdered, /coverage|thickness/],
  [6, 'keeps the blade on edge', 'careless', asOrdered, /crumb/],
  [7, 'takes the steak knife', 'careless', asOrdered, /crumb/],
  [9, 'spreads it like butter', 'careful', spreading({ thickness: 0.16 }), /thickness/],
  [10, 'lays on twice as much', 'careful', spreading({ thickness: 0.32 }), /spill/],
  [12, 'does not wait for it to thaw', 'careless', asOrdered, /colour/],
  [12, 'lets the toast cool', 'careless', spreading({ mistake: 'dawdles' }), /coverage|thickness/],
  [
    29,
    'toasts before frying',
    'careful',
    ([fry, toast, ...rest]) => [toast, fry, ...rest],
    /spread/,
  ],
  [29, 'leaves the bacon beside the toast', 'careful', (steps) => steps.slice(0, -1), /stack/],
  [30, 'puts the jam on first', 'careful', ([toast, butter, jam]) => [toast, jam, butter], /order/],
])('day %i: a cook who %s loses two grades', async (day, _, style, misread, fault) => {
  const plan = planFor(day);
  const result = await carefulBut(plan, { style, believing: misreading(plan, misread) });
  expect(result.score).toBeLessThan(GRADE_FROM.A);
  expect(advisedOn(result)).toMatch(fault);
});

const white = [...load('white'), ...toastFor(13.3)];
const marmalade = [...coverWith('marmalade', 0.5), ...tapEverywhere()];

test('day 8: marmalade that is only spread loses two grades, for want of rind', async () => {
  const spread = [...white, ...thinMarmalade()];
  const untapped = await verdictOf(usualPlan(8), spread);
  expect(untapped.score).toBeLessThan(GRADE_FROM.A);
  expect(advisedOn(untapped)).toBe('rind.bites');
  expect((await verdictOf(usualPlan(8), [...spread, ...tapEverywhere()])).grade).toBe('S');
});

test.each([
  [
    4,
    'a dab of butter',
    [...white, ...dipIn('soft_butter'), ...tapAt(0.5, 0.5), ...tapAt(0.6, 0.5)],
  ],
  [4, 'half of it bare', [...white, ...coverWith('soft_butter', 0.33, [0.15, 0.29, 0.36])]],
  [6, 'all its char', scrapes(0.5, 1)],
  [6, 'no top left', scrapes(1, 5)],
  [8, 'raw bread', [...load('white'), ...toastFor(0.1), ...marmalade]],
  [8, 'the wrong bread', [...load('wholemeal'), ...toastFor(14.8), ...marmalade]],
  [8, 'no marmalade', white],
  [
    9,
    'a slab of yeast extract',
    [...load('wholemeal'), ...toastFor(16), ...coverWith('yeast_extract', 0.3)],
  ],
  [30, 'no butter', [...white, ...coverWith('jam', 0.33)]],
])('day %i does not pass with %s', async (day, _, steps) => {
  expect((await verdictOf(usualPlan(day), steps)).score).toBeLessThan(GRADE_FROM.C);
});

test('nothing is earned for a crumb that the blade never went near', async () => {
  const { by } = await verdictOf(usualPlan(6), []);
  expect(Object.keys(by)).toEqual(['rescue.char']);
});

test("day 4's careful commands get no S on days 5 and 8", async () => {
  const seed = 5;
  const fourth = dayNumbered(4);
  // With day 4's own slice and colour, so that only the knife work is on trial.
  const others = [5, 8].map(dayNumbered).map((day) => ({
    day: { ...day, items: fourth.items, steps: day.steps.with(0, fourth.steps[0]) },
    seed,
  }));
  const [own, ...results] = await blindResults(fourth, seed, [{ seed }, ...others]);
  expect(own.grade).toBe('S');
  expect(results.map(({ grade }) => grade)).not.toContain('S');
});
