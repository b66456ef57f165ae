// `npm run goldens` pins these again. Do that only on purpose, and say why in the commit.
import { expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { RULES_VERSION } from '../../src/content/tuning.ts';
import { COOK_STYLES } from '../../src/cooks/cooks.ts';
import { mirror, QUICK } from '../support/backends.ts';
import { dayGolden, goldenName, referenceGoldens } from '../support/goldens.ts';
import days from './days.json';

const everyCook = DAYS.flatMap((day) => COOK_STYLES.map((style) => [day, style]));
/** An odd stride, so that the sample has both styles. */
const chosen = everyCook.filter((_, index) => !QUICK || index % 5 === 0);

const asFile = (value) => `${JSON.stringify(value, null, 2)}\n`;

test('each field of the reference cooks is as pinned', async () => {
  await expect(asFile(await referenceGoldens(mirror()))).toMatchFileSnapshot(
    'reference-cooks.json',
  );
});

test('both cooks play every day as pinned', async () => {
  const pinned = { ...(QUICK && days), rules: RULES_VERSION };
  for (const [day, style] of chosen) {
    pinned[goldenName(day, style)] = await dayGolden(day, style, mirror());
  }
  await expect(asFile(pinned)).toMatchFileSnapshot('days.json');
});
