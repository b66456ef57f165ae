// A sample of what `npm run fairness` plays in full.
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import {
  DAILY_TRIALS,
  DAY_TRIALS,
  GEAR_TRIALS,
  PAIR_TRIALS,
  RECIPE_TRIALS,
  TWO_STEP_TRIALS,
  unfairness,
} from '../fairness/trials.ts';
import { EVERYTHING, mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { COOKING_PAIRS } from '../support/recipes.ts';

const random = randomStream(1, 'fairness');

/** One from each stretch of a list, so that the sample reaches every part of it. */
function sampleOf(trials, count) {
  const stretch = Math.floor(trials.length / count);
  return Array.from({ length: count }, (_, index) =>
    random.pick(trials.slice(index * stretch, (index + 1) * stretch)),
  );
}

test.each([
  ...sampleOf(DAY_TRIALS, 7),
  ...sampleOf(GEAR_TRIALS, 3),
  // One end catches before the rest smells golden.
  ...GEAR_TRIALS.filter(({ name }) => /^day 2,.*cheap_toaster/.test(name)),
  // The lemon runs out of zest before this crêpe looks covered.
  ...GEAR_TRIALS.filter(({ name }) => /^day 39,.*cast_iron/.test(name)),
  ...sampleOf(DAILY_TRIALS, 3),
  ...PAIR_TRIALS.filter((_, index) => EVERYTHING || index % 10 === 0),
  // The food that browns soonest, and the first step that shows least.
  ...TWO_STEP_TRIALS.filter(({ name }) => /\bfry .*brioche|^boil then/.test(name)),
  // The grill has begun the colour, and the oil would finish it before the middle.
  ...TWO_STEP_TRIALS.filter(({ name }) => name.startsWith('grill then deep_fry sausages')),
  ...sampleOf(RECIPE_TRIALS, EVERYTHING ? 8 : 4),
])('$name is fair', async (trial) => {
  expect(await unfairness(trial)).toEqual([]);
});

test('there are at least 36 pairs of a food and a way to cook it, with all breads as one', () => {
  expect(COOKING_PAIRS.size).toBeGreaterThanOrEqual(36);
});

test('a day that cannot be failed is found unfair', async () => {
  const [{ day, seed }] = DAY_TRIALS;
  const lenient = { ...day, steps: [{ ...day.steps[0], mistake: 'none' }] };
  expect(await unfairness({ day: lenient, seed })).toContainEqual(
    expect.stringMatching(/careless cook gets .* grade S/),
  );
});

test.each([1, 16])('on day %d the next try hears new lines', async (day) => {
  const linesAt = async (seed) =>
    (await play(planFor(day, seed), 'careful', mirror())).result.lines;
  const [first, second] = [await linesAt(0), await linesAt(1)];
  expect(second.filter((line) => first.includes(line))).toEqual([]);
});
