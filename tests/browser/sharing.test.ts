import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { dropFile, gameOpener, onEitherBackend } from '../support/game-page.ts';

const open = await gameOpener();
const MARKUP = '<img src=x onerror=alert(1)> é🍞';
const day = { ...dayNumbered(3), number: 0, title: MARKUP, note: MARKUP };
const { replay, result } = await play(planFor(day, 5), 'careful', mirror());

test('a link is watched, scrubbed, verified and passed on, and files are dropped on the page', async () => {
  const page = await open(`clock=manual${(await linkTo(replay, '')).replace('#', '%23')}`);
  const press = (name) => page.getByRole('button', { name }).click();
  const scrubTo = async (tick) => {
    await page.getByRole('slider', { name: 'Time' }).fill(String(tick));
    await page.waitForFunction((to) => window.toastsim.state().tick === to, tick);
  };
  expect(await page.locator('.ticket h1').textContent()).toBe(MARKUP);

  for (const tick of [660, 240]) {
    await scrubTo(tick);
    expect(await page.evaluate(() => window.toastsim.hash())).toBe(
      replay.checkpoints[tick / 60 - 1].hash,
    );
  }
  await press('Verdict');
  await page.getByText('Verified').waitFor();
  expect((await page.state()).result).toEqual(onEitherBackend(result));

  await press('Copy link');
  const passedOn = await readLink(await page.getByLabel('Link to this cook').inputValue());
  expect(passedOn).toMatchObject({ day, commands: replay.commands, hash: replay.hash });
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save picture')]);
  const { width, data } = PNG.sync.read(readFileSync(await download.path()));
  const rowAcrossPlate = new Uint32Array(
    Uint8Array.from(data.subarray(4 * (420 * width + 150), 4 * (420 * width + 700))).buffer,
  );
  expect(new Set(rowAcrossPlate).size).toBeGreaterThan(100);

  const boastful = { ...replay.scorecard, score: 1, lines: [MARKUP] };
  await dropFile(page, 'forged.json', JSON.stringify({ ...replay, scorecard: boastful }));
  await press('Verdict');
  await page.getByText('Differs').waitFor();
  expect(await page.locator('.recorded-card q').textContent()).toBe(MARKUP);
  expect(await page.locator('img[src="x"]').count()).toBe(0);

  await press('Beat it');
  await press('Bread');
  await page
    .getByRole('button', { name: /brioche/i })
    .first()
    .click();
  await page.step(30);
  const before = await page.evaluate(() => window.toastsim.hash());
  await dropFile(page, 'bad.json', JSON.stringify({ ...day, title: 7 }, null, 2));
  expect(await page.getByRole('alert').textContent()).toMatch(
    /"bad\.json".*title must be string, not 7 \(line \d+\)/,
  );
  expect(await page.evaluate(() => window.toastsim.hash())).toBe(before);
  expect(await page.evaluate(() => [location.hash, localStorage['toastsim.save']])).toEqual([
    '',
    undefined,
  ]);

  await dropFile(
    page,
    'mine.json',
    Buffer.from(`\uFEFF${JSON.stringify({ ...day, title: 'Thé ☕' })}`, 'utf16le'),
  );
  await page.locator('.ticket', { hasText: 'Thé ☕' }).waitFor();
  expect(await page.locator('.viewer, .notice').count()).toBe(0);
});
