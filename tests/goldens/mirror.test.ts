// `npm run goldens` pins these again. Do that only on purpose, and say why in the commit.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { RULES_VERSION } from '../../src/content/tuning.ts';
import { mirror, QUICK } from '../support/backends.ts';
import {
  GOLDEN_STYLES,
  dayGolden,
  goldenName,
  recordGolden,
  referenceGoldens,
} from '../support/goldens.ts';
import cooks from './cooks.json';
import days from './days.json';
import versions from './versions.json';

const everyCook = DAYS.flatMap((day) => GOLDEN_STYLES.map((style) => [day, style]));
/** An odd stride, so that the sample has both styles. */
const chosen = everyCook.filter((_, index) => !QUICK || index % 5 === 0);

const asFile = (value) => `${JSON.stringify(value, null, 2)}\n`;

test('each field of the reference cooks is as pinned', async () => {
  await expect(asFile(await referenceGoldens(mirror()))).toMatchFileSnapshot(
    'reference-cooks.json',
  );
});

test('the recorded cooks of every day end as pinned', async () => {
  const recorded = { ...cooks };
  const pinned = { ...(QUICK && days), rules: RULES_VERSION };
  for (const [day, style] of chosen) {
    const name = goldenName(day, style);
    recorded[name] ??= await recordGolden(day, style, mirror());
    pinned[name] = await dayGolden(day, style, mirror(), recorded[name]);
  }
  await expect(asFile(recorded)).toMatchFileSnapshot('cooks.json');
  await expect(asFile(pinned)).toMatchFileSnapshot('days.json');
});

// `npm run goldens` does not write versions.json. A line is added there with each version of the rules.
test('no golden has changed since this version of the rules was given its number', () => {
  const { lastDay, digest } = versions[RULES_VERSION] ?? { lastDay: DAYS.length };
  // A day that has been added since changes no old cook.
  const hashes = everyCook
    .slice(0, lastDay * GOLDEN_STYLES.length)
    .map(([day, style]) => days[goldenName(day, style)]?.hash);
  expect(createHash('sha256').update(hashes.join()).digest('hex').slice(0, 16)).toBe(digest);
});
