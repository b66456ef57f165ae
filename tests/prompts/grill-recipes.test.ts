// No day of the calendar grills a steak, so the prompts for one are tried here.
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { GRADE_FROM } from '../../src/scoring/scorecard.ts';
import { mirror } from '../support/backends.ts';
import { pairDay } from '../support/recipes.ts';

test.each([
  ['sirloin', 2],
  ['thick_steak', 1],
  ['thick_steak', 3],
])('the novice passes with a grilled %s, on seed %i', async (food, seed) => {
  const plan = { day: pairDay(food, 'grill'), seed, tuning: DEFAULT_TUNING };
  const { result } = await play(plan, 'novice', mirror());
  expect(result.score).toBeGreaterThanOrEqual(GRADE_FROM.C);
});
