// Nothing that a player has done is lost, by any way through the page.
import { expect, test } from 'vitest';

import { readReplay } from '../../src/formats/replay.ts';
import { resumeCook } from '../../src/game/recording.ts';
import { accessFaults } from '../support/access.ts';
import { mirror } from '../support/backends.ts';
import { fixture } from '../support/fixtures.ts';
import { dropFile, gameOpener } from '../support/game-page.ts';
import { setHasty } from '../support/hands.ts';

const open = await gameOpener();
const UNSEEN = { unseen: true, withoutWebGpu: true };
const DAY_FILE = fixture('0.1.0/toaster.day.json');
const REPLAY = fixture('0.1.0/toaster.replay.json');

const press = (page, name) => page.getByRole('button', { name }).first().click();
const heading = (page, name) => page.locator('.ticket h1', { hasText: name }).waitFor();

async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

/** Makes a move, and gives the hash of the cook a little later. */
async function touch(page, level = 7) {
  await page.evaluate((to) => window.toastsim.send({ type: 'toaster.dial', level: to }), level);
  await page.step(5);
  return page.hash();
}

async function expectBack(page, hash, words = 'as you left it') {
  const slip = page.getByRole('dialog', { name: 'Paused' }).filter({ hasText: words });
  await slip.waitFor();
  expect(await page.hash()).toBe(hash);
  await press(slip, 'Carry on');
}

test('a cook waits through every way into another, until it is started again or binned', async () => {
  const page = await open('clock=manual', UNSEEN);
  const dayOne = await touch(page);

  // This day's order is toast, which needs no other station.
  await page.clock.setFixedTime('2030-01-20T23:59:59Z');
  await pressAll(page, 'Menu', 'Cook the daily order');
  await heading(page, '20 Jan');
  const daily = await touch(page);
  await pressAll(page, 'Menu', 'Cook the daily order');
  await expectBack(page, daily);

  await dropFile(page, 'replay.json', REPLAY);
  await page.getByRole('button', { name: 'Beat it' }).waitFor();
  await page.goBack();
  await expectBack(page, daily);

  await pressAll(page, 'Menu', 'Show me');
  await page.getByRole('button', { name: 'My turn' }).waitFor();
  await press(page, 'Menu');
  expect(await page.getByRole('button', { name: 'Start again' }).count()).toBe(0);
  await dropFile(page, 'day.json', DAY_FILE);
  await heading(page, 'Sourdough');
  const visitor = await touch(page);
  await pressAll(page, 'Menu', 'My kitchen');
  await expectBack(page, daily);

  await pressAll(page, 'Menu', 'Free kitchen', 'Start cooking');
  await page.getByRole('button', { name: 'Call the judge' }).waitFor();
  await touch(page);
  await pressAll(page, 'Menu', 'Calendar', 'Golden toast');
  await expectBack(page, dayOne);

  await press(page, 'Menu');
  const waiting = page.locator('.waiting li');
  expect(await waiting.count()).toBe(3);
  expect(await accessFaults(page)).toEqual([]);
  await page.clock.setFixedTime('2030-01-21T00:00:01Z');
  await page.getByRole('heading', { name: 'Daily, 21 Jan' }).waitFor();
  await setHasty(page, true);
  await page.getByRole('button', { name: 'Bin it: 20 Jan' }).dblclick();
  await setHasty(page, false);
  expect(await waiting.count()).toBe(3);
  await press(page, 'Yes, bin it');
  expect(await waiting.count()).toBe(2);
  await press(page, 'Go back: Day 2');
  await expectBack(page, visitor);
  await pressAll(page, 'Menu', 'Start again');
  await expect.poll(async () => (await page.state()).tick).toBe(0);
  await press(page, 'Menu');
  expect(await waiting.allTextContents()).toEqual([
    expect.stringContaining('Day 1'),
    expect.any(String),
  ]);
});

test('a cook from other rules is played on; a stale tab gives way; a card outlasts a full store and a reload', async () => {
  const { day, seed, commands, ticks } = JSON.parse(REPLAY);
  const today = await resumeCook(readReplay(REPLAY), mirror());
  const { checkpoints } = today;
  const { score } = (await today.outcome()).result;
  const left = JSON.parse(fixture('0.1.0/cook.json'));
  const sofar = {
    day,
    seed,
    rules: 1,
    ticks: 120,
    commands: commands.filter(({ tick }) => tick < 120),
  };
  const stored = {
    ...left,
    occasion: { kind: 'calendar', day: 2 },
    recording: { ...left.recording, ...sofar },
  };
  const initScript = `
    if (!localStorage.seeded) localStorage['toastsim.cook'] = ${JSON.stringify(JSON.stringify(stored))};
    localStorage.seeded = true;
    navigator.storage.persist = async () => (window.askedToPersist = true) && false;`;
  const stale = await open('clock=manual', { ...UNSEEN, initScript });
  await expectBack(stale, checkpoints[1].hash, 'The rules have changed');

  const fresh = await open('clock=manual', { ...UNSEEN, beside: stale });
  await expectBack(fresh, checkpoints[1].hash);
  await fresh.step(60);
  await stale.getByText('further in another tab').waitFor();
  await fresh.close();
  await press(stale, 'Carry on from there');
  await expectBack(stale, checkpoints[2].hash);

  const page = stale;
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.isFull = true;
    Storage.prototype.setItem = function (...item) {
      if (window.isFull && this === localStorage)
        throw new DOMException('Full', 'QuotaExceededError');
      setItem.apply(this, item);
    };
  });
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  for (const { tick, command } of commands.filter(({ tick }) => tick >= 180)) {
    await page.step(tick - (await page.state()).tick);
    await page.evaluate((given) => window.toastsim.send(given), command);
  }
  await page.step(ticks);
  await page.getByText('cannot save').waitFor();
  const asksBeforeLeaving = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await asksBeforeLeaving()).toBe(true);
  await page.evaluate(() => (window.isFull = false));
  const storedDay = () =>
    page.evaluate(() => JSON.parse(localStorage['toastsim.save'] ?? '{}').career?.days[2]);
  await expect.poll(storedDay).toMatchObject({ score, tries: 1 });
  expect(await asksBeforeLeaving()).toBe(false);
  await page.getByText('may clear your progress').waitFor();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  expect(await accessFaults(page)).toEqual([]);
  await press(page, 'Dismiss');

  const copyLink = async () => {
    await press(page, 'Copy link');
    return page.getByLabel('Link to this cook').inputValue();
  };
  const link = await copyLink();
  await dropFile(page, 'day.json', DAY_FILE);
  await heading(page, 'Sourdough');
  await pressAll(page, 'Menu', 'My kitchen');
  await page.getByText('£6 tip').waitFor();
  await press(page, 'Menu');
  await press(page, 'Settings');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByLabel('Use (reloads)').selectOption('CPU mirror'),
  ]);
  await page.getByText('£6 tip').waitFor();
  await page.step(1);
  expect([await copyLink(), (await storedDay()).tries]).toEqual([link, 1]);
  expect(await page.locator('.keeping').count()).toBe(0);
  expect(await page.evaluate(() => [location.search, localStorage['toastsim.engine']])).toEqual([
    '?clock=manual',
    'cpu',
  ]);
});
