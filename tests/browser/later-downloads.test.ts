// A station's workings are downloaded when they are needed, and whatever needs them waits.
import { expect, test } from 'vitest';

import { builtFiles, firstDownloads } from '../../bench/node/download.ts';
import { DAYS } from '../../src/content/days.ts';
import { tidied } from '../../src/formats/day.ts';
import { WORKINGS } from '../../src/stations/workings.ts';
import { cookBy, planFor } from '../support/cooking.ts';
import { dropFile, gameOpener } from '../support/game-page.ts';

const open = await gameOpener();
const UNSEEN = { withoutWebGpu: true, unseen: true };
const HOB_DAY = DAYS.find(({ steps }) => steps.every((step) => step.do === 'fry'));

const workingsFile = (path) => builtFiles([`src/stations/${path}`])[0];

/** Opens the game again, with no answer for these files until the function that it gives is called. */
async function reopenWithout(page, files, query) {
  let letThrough;
  const isLet = new Promise((resolve) => (letThrough = resolve));
  await page.route(
    ({ pathname }) => files.some((file) => pathname.endsWith(file)),
    (route) => isLet.then(() => route.fallback()),
  );
  await page.goto(page.url().replace(/\?.*/, `?${query}`), { waitUntil: 'commit' });
  await page.waitForFunction(() => window.toastsim);
  await page.evaluate(() => window.toastsim.ready);
  return letThrough;
}

test('day 1 downloads no workings', () => {
  const first = firstDownloads().map(({ file }) => file);
  const later = Object.keys(WORKINGS).map((path) => workingsFile(path.slice('./'.length)));
  expect(later.length).toBeGreaterThan(0);
  expect(later.filter((file) => first.includes(file))).toEqual([]);
});

test('a day of the calendar waits for its own stations alone, and a day file and the menu for all', async () => {
  const page = await open('clock=manual', UNSEEN);
  const query = `day=${HOB_DAY.number}&seed=1&clock=manual`;
  const letThrough = await reopenWithout(page, [workingsFile('torch/workings.ts')], query);
  const { cook } = await cookBy(planFor(HOB_DAY), [0.5]);
  await page.step(cook.kitchen.tick);
  expect(await page.hash()).toBe(await cook.hash());

  await page.keyboard.press('Escape');
  await page.getByRole('navigation', { name: 'Pages' }).waitFor();
  expect(await page.locator('.today-page > *').count()).toBe(0);
  const torched = DAYS.find(({ steps }) => steps.some((step) => step.do === 'torch'));
  const day = { ...tidied(torched), number: 0, title: 'Worth the wait' };
  const dropping = dropFile(page, 'torched.json', JSON.stringify(day));
  await page.waitForTimeout(200);
  expect(await page.locator('.notice').count()).toBe(0);
  letThrough();
  await dropping;
  await page.locator('.ticket', { hasText: day.title }).waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.today-page > *').first().waitFor();
});
