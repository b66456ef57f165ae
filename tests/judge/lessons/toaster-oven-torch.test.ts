// What leaving out the lessons of the toaster, the oven and the torch does to the plate.
import { describe, expect, test } from 'vitest';

import { dayNumbered } from '../../../src/game/days.ts';
import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { carry, load, planFor, toastFor, usualPlan, verdictOf } from '../../support/cooking.ts';
import { roastFor } from '../../support/roasting.ts';
import { along, EDGE, MIDDLE, times } from '../../support/torching.ts';
import { cardFor } from '../support/advice.ts';
import { carefulBut } from '../support/omitting.ts';

const breakfast = dayNumbered(28);
const [roast, fry, toast, place] = breakfast.steps;

describe('a lesson left out costs two grades', () => {
  test.each([
    [
      '1: it is not watched',
      () => carefulBut(planFor(1, 2), { style: 'careless' }),
      'toast.colour',
    ],
    [
      '2: it is popped when the steam thins',
      () => carefulBut(planFor(2, 2), { style: 'careless' }),
      'toast.colour',
    ],
    [
      '3: it is given as long as white',
      () => carefulBut(planFor(3, 2), { style: 'careless' }),
      'toast.colour',
    ],
    [
      '11: it is not turned',
      () => carefulBut(planFor(11, 2), { omits: ['toaster.turn'] }),
      'toast.evenness',
    ],
    [
      '13: the door is left open',
      () => carefulBut(planFor(13, 2), { omits: ({ open }) => open === false, seconds: 45 }),
      'roast.colour',
    ],
    [
      '14: the tray is not turned',
      () => carefulBut(planFor(14, 2), { omits: ['oven.turn'] }),
      'roast.evenness',
    ],
    [
      '23: the flame is held still',
      () => carefulBut(planFor(23, 2), { style: 'careless' }),
      'crust.evenness',
    ],
    [
      '28: the quickest thing is cooked first',
      () =>
        carefulBut(usualPlan({ ...breakfast, steps: [toast, fry, roast, place] }), {
          seconds: 180,
        }),
      'plate.warmth',
    ],
  ])('day %s', async (_, cooked, harmed) => {
    const { score, criteria } = await cooked();
    expect(score).toBeLessThan(GRADE_FROM.A);
    expect(criteria.find(({ key }) => key === harmed).score).toBeLessThan(5);
  });
});

describe('a plate that is plainly not the order does not pass', () => {
  const sourdough = [load('sourdough'), toastFor(17)];
  const topped = carry('tomatoes', 'on:toast');
  test.each([
    ['bread that is only warm', 1, [load('white'), toastFor(6)]],
    ['toast of another bread', 2, [load('white'), toastFor(14.5)]],
    ['black brioche', 3, [load('brioche'), toastFor(16)]],
    ['hot tomatoes with no colour', 13, roastFor(15, 3)],
    ['raw tomatoes on toast', 14, [...sourdough, topped]],
    ['roast tomatoes on bread', 14, [...roastFor(27), load('sourdough'), toastFor(1), topped]],
    ['breakfast with raw bacon', 28, [...roastFor(28), load('white'), toastFor(13.3), topped]],
  ])('%s', async (_, day, steps) => {
    expect((await verdictOf(usualPlan(day), steps)).score).toBeLessThan(GRADE_FROM.C);
  });

  test.each([
    ['sugar that has only melted', [EDGE, MIDDLE]],
    ['sugar that is black in the middle and white about it', times(8, MIDDLE)],
  ])('%s', async (_, paths) => {
    expect((await cardFor(usualPlan(23), along(...paths))).score).toBeLessThan(GRADE_FROM.C);
  });
});
