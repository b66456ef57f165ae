import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';

import { BUSIEST_MORNING } from '../../bench/sections/morning.ts';
import { SAVE_KEY } from '../../src/career/keeper.ts';
import { NEW_SAVE } from '../../src/career/save.ts';
import { dayText } from '../../src/formats/day.ts';
import { morningOf } from '../../src/game/service/composing.ts';
import { countDraws, isWithinLimits } from '../shots/scene-cost.ts';
import { EVERYTHING } from '../support/backends.ts';
import { COARSE, dropFile, gameOpener } from '../support/game-page.ts';
import { DRY_TOAST, morningFile, RASHER } from '../support/mornings.ts';
import { showAt } from '../support/touring.ts';

const open = await gameOpener();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const TIMEOUT_MS = 240_000;

const button = (page, name) => page.getByRole('button', { name });
const storedWeeks = (page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).career.weeks, SAVE_KEY);

/** It is stored once, so that a reload finds what has become of it. */
function afterDayEight(weeks = []) {
  const days = { 8: { tries: 1, skipped: false, score: 8, picture: null } };
  const save = JSON.stringify({ ...NEW_SAVE, career: { ...NEW_SAVE.career, days, weeks } });
  return `if (!localStorage.getItem('${SAVE_KEY}')) localStorage.setItem('${SAVE_KEY}', '${save}');`;
}

async function openService(page) {
  await button(page, /Menu/).click();
  await button(page, 'Service').click();
}

test(
  'on a phone, two tickets are cooked together by touch, each is judged as it goes, and the card has both',
  { timeout: TIMEOUT_MS },
  async () => {
    const page = await open('clock=manual', { ...PHONE, unseen: true });
    const tickets = [
      { ...DRY_TOAST, for: '<b>Zoë</b>' },
      { ...RASHER, for: 'bram', trust: 2, patience: 20 },
    ];
    await dropFile(page, 'morning.json', JSON.stringify(morningFile(tickets)));
    const tap = async (name, seconds = 0.2) => {
      await button(page, name).tap();
      await page.step(Math.round(seconds * 60));
    };
    await tap('Open the door');
    const picture = await page.locator('.clear-area').boundingBox();
    const ticket = page.getByRole('region', { name: 'The ticket in hand' });
    expect(await ticket.textContent()).toMatch(/<b>Zoë<\/b>.*White toast, golden/);

    await page.evaluate(() => window.toastsim.send({ type: 'toaster.load', bread: 'white' }));
    await page.step(42);
    await tap('Lever down', 6);
    await tap(/^Bram .* The usual/, 7);
    expect(await ticket.textContent()).not.toContain('crisp');
    await tap('Notebook', 0);
    expect(await ticket.textContent()).toContain('Bacon, crisp');
    await tap('Pop it', 1.1);
    await tap(/Zoë/);
    await tap('Serve', 0.5);
    await page.step(1);
    await page.locator('.plate-line').getByRole('img', { name: 'Grade S' }).waitFor();
    expect((await page.state()).result).toBeNull();
    expect(await button(page, /^Bram/).getAttribute('aria-label')).toMatch(/looks at the time/);
    expect(await page.locator('.clear-area').boundingBox()).toEqual(picture);
    expect((await new AxeBuilder({ page }).include('.service').analyze()).violations).toEqual([]);

    for (const size of [
      [360, 640],
      [640, 360],
      [800, 450],
      [1280, 720],
    ]) {
      await showAt(page, size);
      const boxes = await Promise.all(
        ['.service', '.clear-area', '.words', '.dock', '.menu'].map((part) =>
          page.locator(part).boundingBox(),
        ),
      );
      const overlap = (a, b) =>
        Math.min(
          a.x + a.width - b.x,
          b.x + b.width - a.x,
          a.y + a.height - b.y,
          b.y + b.height - a.y,
        );
      for (const [index, box] of boxes.entries()) {
        expect(box.y + box.height, size.join('×')).toBeLessThanOrEqual(size[1]);
        for (const other of boxes.slice(index + 1))
          expect(overlap(box, other), size.join('×')).toBeLessThanOrEqual(0.5);
      }
      const face = await button(page, /^Bram/).boundingBox();
      expect(Math.min(face.width, face.height), size.join('×')).toBeGreaterThanOrEqual(44);
    }

    await page.step(30 * 60);
    const plates = page.getByRole('group', { name: 'The plates' }).getByRole('button');
    expect(await plates.evaluateAll((all) => all.map((each) => each.ariaLabel))).toEqual([
      '<b>Zoë</b>, Toast: grade S',
      'Bram, Bacon: grade F',
    ]);
    await plates.first().tap();
    await button(page, 'Marks').tap();
    expect(await page.locator('.marks').textContent()).toContain('The wait');
  },
);

test(
  'a week is begun from the menu, comes back mid-morning, counts that morning once, and goes on by a choice',
  { timeout: TIMEOUT_MS },
  async () => {
    const page = await open('clock=manual', { unseen: true, initScript: afterDayEight() });
    await openService(page);
    await page.getByLabel('Seed', { exact: true }).fill(' 3 ');
    await button(page, 'Start another').click();
    await button(page, 'Open the door').click();
    await page.step(6);
    await button(page, 'White').click();
    await page.step(600);
    const hash = await page.hash();

    await page.reload();
    await page.evaluate(() => window.toastsim.ready);
    expect(await page.hash()).toBe(hash);
    expect(await button(page, 'Start again').count()).toBe(0);
    await button(page, 'Carry on').click();
    await page.step(8 * 60 * 60);
    expect((await page.state()).result.plates).toHaveLength(
      morningOf({ seed: 3, morning: 0, choices: [] }).day.tickets.length,
    );

    await page.reload();
    await button(page, 'The week').click();
    expect((await storedWeeks(page)).map(({ seed, log }) => [seed, log.length])).toEqual([[3, 1]]);
    expect((await new AxeBuilder({ page }).include('.book').analyze()).violations).toEqual([]);
    expect(await button(page, /Gear/).getAttribute('aria-disabled')).toBe('true');
    await button(page, /A trouble that pays/).click();
    await button(page, /open on Tuesday/).click();
    await page.getByRole('dialog', { name: 'Tuesday morning' }).waitFor();
    await button(page, 'Open the door').click();
    await page.step(8 * 60 * 60);
    expect(await page.locator('.takings').textContent()).toContain('ends the week');
    const [{ log }] = await storedWeeks(page);
    expect(log.map(({ kind }) => kind)).toEqual(['morning', 'choice', 'morning']);
    expect(log[2].takings).toBeGreaterThan(0);
  },
);

test(
  'a morning is cooked once, however many tabs wait at its door',
  { timeout: TIMEOUT_MS },
  async () => {
    const page = await open('clock=manual', {
      unseen: true,
      initScript: afterDayEight([{ seed: 3, begun: 1, log: [] }]),
    });
    const tabs = [page, await open('clock=manual', { unseen: true, beside: page })];
    for (const tab of tabs) {
      await openService(tab);
      await button(tab, /Monday/).click();
      await button(tab, 'Open the door').waitFor();
    }
    await button(page, 'Open the door').click();
    await page.step(6);
    await button(page, 'White').click();
    await page.step(60);
    await tabs[1].getByText('further in another tab').waitFor();
    await page.step(8 * 60 * 60);
    await tabs[1].getByText('it will not count').waitFor();
    await button(tabs[1], 'The week').click();
    await button(tabs[1], /A trouble that pays/).waitFor();
    expect((await storedWeeks(tabs[1])).map(({ log }) => log.length)).toEqual([1]);
  },
);

test(
  'a lull can be hurried, and the clock is itself again when somebody comes',
  { timeout: TIMEOUT_MS },
  async () => {
    const page = await open('', { unseen: true });
    const tickets = [{ ...DRY_TOAST, at: 90, patience: 600 }];
    await dropFile(page, 'morning.json', JSON.stringify(morningFile(tickets)));
    await button(page, 'Open the door').click();
    await button(page, 'Hurry them along').click();
    await button(page, /^A customer/).waitFor({ timeout: 200_000 });
    const pace = () =>
      page.evaluate(() => [performance.now() / 1000, window.toastsim.state().tick / 60]);
    const [[then, first], , [now, last]] = [
      await pace(),
      await page.waitForTimeout(2000),
      await pace(),
    ];
    expect(last - first).toBeLessThan(2 * (now - then));
  },
);

test('a trial morning’s card outlasts a reload', { timeout: TIMEOUT_MS }, async () => {
  const page = await open('clock=manual&day=morning&seed=2', { unseen: true });
  await button(page, 'Open the door').click();
  await page.step(8 * 60 * 60);
  const { result } = await page.state();
  await page.reload();
  await page.getByRole('group', { name: 'The plates' }).waitFor();
  expect((await page.state()).result).toEqual(result);
});

test.each(EVERYTHING ? ['kitchen', 'draughty', 'market'] : ['market'])(
  'a frame every 6 s of the busiest morning keeps the limits of a scene (%s)',
  { timeout: TIMEOUT_MS },
  async (place) => {
    const page = await open('clock=manual&cook=careful', { ...COARSE, initScript: countDraws });
    await dropFile(page, 'sunday.json', dayText({ ...morningOf(BUSIEST_MORNING).day, place }));
    await page.getByRole('region', { name: 'The ticket in hand' }).waitFor();
    while (!(await page.state()).result) await page.step(6 * 60);
    const cost = await page.evaluate(() => window.heaviestFrame);
    expect(cost.drawCalls).toBeGreaterThan(50);
    expect(isWithinLimits(cost), JSON.stringify(cost)).toBe(true);
  },
);

test('before day 8 the page says when it opens', async () => {
  const page = await open('clock=manual', { unseen: true });
  await openService(page);
  await page.getByText('It opens after day 8.').waitFor();
  expect(await button(page, /^Start/).count()).toBe(0);
});
