// What leaving out the juicer's lesson does to the glass.
import { expect, test } from 'vitest';

import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { planFor } from '../../support/cooking.ts';
import { carefulBut } from '../support/omitting.ts';

test.each([
  ['it is forced', { style: 'careless' }, 'juice.pith'],
  ['the second half is left', { omits: ['juicer.swap'], seconds: 30 }, 'juice.amount'],
])('day 35 loses two grades when %s', async (_, lapse, harmed) => {
  const { score, by } = await carefulBut(planFor(35, 2), lapse);
  expect(score).toBeLessThan(GRADE_FROM.A);
  expect(by[harmed].score).toBeLessThan(5);
});
