import { expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { EVERYTHING, realGpu } from '../support/backends.ts';
import { GOLDEN_STYLES, dayGolden, goldenName, referenceGoldens } from '../support/goldens.ts';
import days from './days.json';
import referenceCooks from './reference-cooks.json';

/** `npm run test:all` cooks them all. The random commands take every station to the GPU as well. */
const SAMPLE = ['day 1 careful', 'day 10 careful', 'day 16 careless'];
const everyCook = DAYS.flatMap((day) =>
  GOLDEN_STYLES.map((style) => [goldenName(day, style), day, style]),
);
const chosen = everyCook.filter(([name]) => EVERYTHING || SAMPLE.includes(name));

const gpu = await realGpu();

test('the GPU gives each field of the reference cooks', async () => {
  expect(await referenceGoldens(gpu)).toEqual(referenceCooks);
});

test.each(chosen)('the GPU reproduces %s', async (name, day, style) => {
  expect(await dayGolden(day, style, gpu)).toEqual(days[name]);
});
