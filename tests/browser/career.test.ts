import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { readSave } from '../../src/career/save.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { withGear } from '../../src/game/gear.ts';
import { accessFaults } from '../support/access.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { fixturePath } from '../support/fixtures.ts';
import { gameOpener, onEitherBackend } from '../support/game-page.ts';

const open = await gameOpener();
const FROZEN_SAVE = fixturePath('save-v1.json');

const press = (page, name) => page.getByRole('button', { name }).click();
const hashOf = (page) => page.evaluate(() => window.toastsim.hash());

/** Gives a recorded cook's commands at their ticks, from where the page is up to `last`. */
async function follow(page, { commands, ticks }, last = ticks) {
  const { tick: first } = await page.state();
  let now = first;
  for (const { tick, command } of commands.filter(({ tick }) => tick >= first && tick < last)) {
    if (tick > now) await page.step(tick - now);
    await page.evaluate((given) => window.toastsim.send(given), command);
    now = tick;
  }
  await page.step(last - now);
}

async function goldenToastByKeys(page) {
  await page.keyboard.press('1');
  for (const [key, ticks] of [
    ['ArrowRight', 60],
    ['Space', 760],
    ['Space', 90],
    ['Enter', 1],
  ]) {
    await page.keyboard.press(key);
    await page.step(ticks);
  }
}

test('from a first visit through three days, a purchase and a reload, to a link in a fresh profile', async () => {
  const second = await play(planFor(2, 2), 'careful', mirror());
  const third = await play(
    planFor(withGear(dayNumbered(3), 'quartz_toaster'), 3),
    'careful',
    mirror(),
  );

  const page = await open('clock=manual');
  await page.getByText('Take the white bread').waitFor();
  await goldenToastByKeys(page);
  await page.getByText('£6 tip').waitFor();
  await page.keyboard.press('n');
  await page.getByRole('heading', { name: 'Day 2' }).waitFor();
  await follow(page, second.replay);

  await press(page, 'Menu');
  await press(page, 'Shop');
  await press(page, 'Buy: Quartz toaster');
  expect(await page.locator('.jar').textContent()).toContain('£0');
  await press(page, 'Calendar');
  expect(await page.getByRole('button', { name: 'Soft butter' }).isDisabled()).toBe(true);
  await press(page, 'Brioche burns');
  await page.getByRole('heading', { name: 'Day 3' }).waitFor();

  const halfway = Math.floor(third.replay.ticks / 2);
  await follow(page, third.replay, halfway);
  const hash = await hashOf(page);
  await page.reload();
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  expect([(await page.state()).tick, await hashOf(page)]).toEqual([halfway, hash]);
  expect(await accessFaults(page)).toEqual([]);
  await press(page, 'Carry on');
  await follow(page, third.replay);
  expect((await page.state()).result).toEqual(onEitherBackend(third.result));

  await press(page, 'Copy link');
  const link = new URL(await page.getByRole('textbox', { name: 'Link to this cook' }).inputValue());
  expect(link.href.length).toBeLessThan(2000);
  await press(page, 'Menu');
  await press(page, 'Calendar');
  await page.locator('.day img').nth(2).waitFor();
  expect(await page.locator('.day .stamp').allTextContents()).toEqual(['S', 'S', 'S']);
  // A blank picture would be far smaller.
  for (const picture of await page.locator('.day img').all())
    expect((await picture.getAttribute('src')).length).toBeGreaterThan(8000);

  const viewer = await open(`clock=manual${link.hash}`, { unseen: true });
  await viewer.step(third.replay.ticks);
  await viewer.getByText('Verified').waitFor();
  expect(await accessFaults(viewer)).toEqual([]);
  expect((await viewer.state()).result.hash).toBe(third.result.hash);
  expect(await viewer.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('with storage switched off, the game says so, imports and exports, and Show me gives a cook back', async () => {
  const page = await open('clock=manual', {
    unseen: true,
    initScript: () => {
      for (const store of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        });
      }
    },
  });
  const warning = page.getByRole('alert').filter({ hasText: 'cannot save' });
  await page.keyboard.press('1');
  await page.step(60);
  const hash = await hashOf(page);

  await press(page, 'Menu');
  await press(page, 'Show me');
  await page.step(200);
  await page.getByText('Lever down, and watch').waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await page.step(1e6);
  expect((await page.state()).result).toMatchObject({ day: 1, seed: 1, grade: 'S' });
  await press(page, 'My turn');
  await press(page, 'Carry on');
  expect(await hashOf(page)).toBe(hash);

  await press(page, 'Menu');
  expect(await page.locator('.jar').textContent()).toContain('£0');
  await press(page, 'Settings');
  await page.locator('.settings-page [type=file]').setInputFiles(FROZEN_SAVE);
  await page.getByText('has been added to your progress').waitFor();
  await press(page, 'Carry on');
  const [download] = await Promise.all([page.waitForEvent('download'), press(warning, 'Export')]);
  const [exported, imported] = [await download.path(), FROZEN_SAVE].map((path) =>
    readSave(readFileSync(path, 'utf8')),
  );
  expect(exported.career).toEqual(imported.career);
});
