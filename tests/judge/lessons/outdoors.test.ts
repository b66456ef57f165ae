// Leaving out what the camp and the beach teach shows on the food, and costs two grades.
import { expect, test } from 'vitest';

import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { ADVICE } from '../../../src/stations/outdoors/advice.ts';
import { planFor } from '../../support/cooking.ts';
import { carefulBut } from '../support/omitting.ts';

const either = (...advice) => expect.toBeOneOf(advice);

test.each([
  [25, 'outdoors.windbreak', 'inside.core', either(ADVICE.wind, ADVICE.unlit)],
  [26, 'outdoors.windbreak', 'sear.colour', ADVICE.wind],
  [26, 'outdoors.shoo', 'bench.gull', ADVICE.gull],
  [26, 'hob.turn', 'sear.ends', expect.stringMatching(/turn the pan/i)],
])('day %i without %s loses on %s, and is told why', async (day, omitted, key, advice) => {
  for (const seed of [1, 2]) {
    const card = await carefulBut(planFor(day, seed), { omits: [omitted] });
    expect(card.score).toBeLessThan(GRADE_FROM.A);
    expect(card.by[key].score).toBeLessThan(GRADE_FROM.A);
    expect(card.advice).toEqual(advice);
  }
});

test('day 25 with no ember does not pass', async () => {
  const card = await carefulBut(planFor(25), { omits: ['outdoors.bow'] });
  expect(card.score).toBeLessThan(GRADE_FROM.C);
});
