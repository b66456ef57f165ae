// You have to look: over the whole calendar, counting seconds seldom earns an S.
import { expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { blindResults, MOST_BLIND_SHARE } from '../fairness/blind.ts';
import { EVERYTHING } from '../support/backends.ts';

const COOKED_SEEDS = EVERYTHING ? [1, 5, 9] : [1];

test(
  'the careful cook’s commands, played blind on other seeds, get an S in at most a quarter of tries',
  { timeout: 900_000 },
  async () => {
    const grades = [];
    for (const day of DAYS.filter(({ number }) => EVERYTHING || number % 2 === 1)) {
      for (const seed of COOKED_SEEDS) {
        const results = await blindResults(
          day,
          seed,
          [1, 2, 3].map((more) => ({ seed: seed + more })),
        );
        grades.push(...results.map(({ grade }) => grade));
      }
    }
    expect(grades.filter((grade) => grade === 'S').length / grades.length).toBeLessThanOrEqual(
      MOST_BLIND_SHARE,
    );
  },
);

test('with no variation, the same commands do as well on any seed', async () => {
  const results = await blindResults({ ...DAYS[1], variation: 0 }, 1, [{ seed: 2 }, { seed: 3 }]);
  expect(results.map(({ grade }) => grade)).toEqual(['S', 'S']);
});
