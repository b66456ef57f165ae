// How the scripted cooks fare. `npm run weeks` has them cook whole weeks.
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { MENU } from '../../src/content/service/menu.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { GRADE_FROM } from '../../src/scoring/scorecard.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { cookWeek } from '../fairness/weeks.ts';
import { EVERYTHING, mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { morningDay, shiftPlan } from '../support/mornings.ts';

const SEEDS = Array.from({ length: EVERYTHING ? 20 : 2 }, (_, index) => index + 1);
const TIMEOUT_MS = 900_000;

async function mondaysBy(style, seeds = SEEDS) {
  const results = [];
  for (const seed of seeds) results.push((await play(shiftPlan(seed), style, mirror())).result);
  return results;
}

const meanScore = (results) => mean(results.map(({ score }) => score));

test(
  'the careful cook averages an A on Mondays, and a mark less if held to one ticket at a time',
  { timeout: TIMEOUT_MS },
  async () => {
    const [careful, plodding] = [await mondaysBy('careful'), await mondaysBy('plodding')];
    expect(meanScore(careful)).toBeGreaterThanOrEqual(GRADE_FROM.A);
    expect(meanScore(plodding)).toBeLessThan(meanScore(careful) - 1);
    for (const { ticks } of [...careful, ...plodding]) {
      expect(ticks / TICKS_PER_SECOND).toBeGreaterThan(5 * 60);
      expect(ticks / TICKS_PER_SECOND).toBeLessThan(8 * 60);
    }
  },
);

test(
  'the prompts alone pass a Monday, and carelessness does not',
  { timeout: TIMEOUT_MS },
  async () => {
    const seeds = SEEDS.slice(0, EVERYTHING ? 10 : 1);
    for (const { score } of await mondaysBy('novice', seeds))
      expect(score).toBeGreaterThanOrEqual(GRADE_FROM.C);
    expect(meanScore(await mondaysBy('careless', seeds))).toBeLessThan(GRADE_FROM.C);
  },
);

test.each(Object.entries(MENU))(
  '%s, by itself, is an S by care and a pass by the prompts',
  async (_, { title, items, steps, patience, hot }) => {
    const plan = planFor(morningDay([{ title, items, steps, patience, ...(hot && { hot }) }]));
    expect((await play(plan, 'careful', mirror())).result.grade).toBe('S');
    expect((await play(plan, 'novice', mirror())).result.score).toBeGreaterThanOrEqual(
      GRADE_FROM.C,
    );
  },
);

test.runIf(EVERYTHING)('the careful cook finishes a week', { timeout: TIMEOUT_MS }, async () => {
  expect((await cookWeek(1, 'careful')).stage).toBe('finished');
});
