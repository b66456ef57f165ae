// Work that outlasts a reload, a closed tab and a link, in the built game.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { replaced } from '../support/edited-shaders.ts';
import { gameOpener } from '../support/game-page.ts';
import { COOK_SHADER, neverBrowns, press, tab, withStatement } from './lab-page.ts';

const openGame = await gameOpener();
const ON_MIRROR = { viewport: { width: 900, height: 560 }, withoutWebGpu: true, unseen: true };
const SHIPPED = readFileSync(COOK_SHADER, 'utf8');
const WITH_SLIDER = `${replaced(SHIPPED, 'job.browning', '(job.browning * PACE)')}const PACE = 1u; // @slider 0..4 times\n`;

const ready = (page) => page.waitForFunction(() => window.toastsim?.ready.then(() => true));
const editorText = (page) =>
  page.getByLabel(COOK_SHADER).evaluate((editor) => editor.cmTile.root.view.state.doc.toString());
const moment = (page) =>
  page.evaluate(async () => ({
    hash: await window.toastsim.hash(),
    tick: window.toastsim.state().tick,
  }));

test('edits, sliders, the tab and the cook come through a reload, a link and a closed tab', async () => {
  const page = await openGame('lab&clock=manual&cook=careful&day=2', ON_MIRROR);
  await page.step(400);
  const shipped = await moment(page);
  await page.getByLabel(COOK_SHADER).fill(WITH_SLIDER);
  await page.keyboard.press('Control+Enter');

  // It acts while the button is still down.
  const slider = page.getByRole('slider', { name: 'cook.PACE' });
  await slider.scrollIntoViewIfNeeded();
  const track = await slider.boundingBox();
  await page.mouse.move(track.x + track.width / 4, track.y + track.height / 2);
  await page.mouse.down();
  await page.mouse.move(track.x + 2, track.y + track.height / 2);
  await expect
    .poll(() => moment(page))
    .toEqual({ tick: 400, hash: expect.not.stringMatching(shipped.hash) });
  await page.mouse.up();
  const applied = WITH_SLIDER.replace('PACE = 1u', 'PACE = 0u');
  expect(await editorText(page)).toBe(applied);

  const draft = `// Half a thou\n${applied}`;
  await page.getByLabel(COOK_SHADER).fill(draft);
  await tab(page, 'Tuning');
  await page.getByLabel('cooking.dryingRate', { exact: true }).fill('0.05');
  await page.keyboard.press('Enter');
  await page.getByLabel('Tick', { exact: true }).fill('300');
  const tuned = await moment(page);

  async function expectTheWork(on) {
    await on.getByRole('button', { name: '1 shader and 1 tuning value changed' }).waitFor();
    await tab(on, 'Shaders');
    expect(await editorText(on)).toBe(draft);
    expect(await on.getByRole('button', { name: 'Apply' }).isEnabled()).toBe(true);
  }

  await page.reload();
  await ready(page);
  expect(await moment(page)).toEqual({ ...tuned, tick: 300 });
  expect(await page.getByRole('tab', { selected: true }).textContent()).toBe('Tuning');
  expect(await page.locator('.clock').textContent()).toContain('6.67 s');
  await expectTheWork(page);

  await press(page, 'Copy lab link');
  const link = await page.getByLabel('Lab link').inputValue();
  await page.close();
  const { search, hash } = new URL(link);
  const other = await openGame(`clock=manual&${search.slice(1)}${hash}`, {
    ...ON_MIRROR,
    beside: page,
  });
  const asking = other.getByRole('dialog', { name: 'Run this lab link?' });
  expect(await asking.locator('ins').allTextContents()).toContain(
    'const PACE = 0u; // @slider 0..4 times',
  );
  expect(await asking.textContent()).toContain('cooking.dryingRate: 0.032 → 0.05');
  await other.getByText('Nothing changed').waitFor();
  await press(other, 'Not now');

  await press(other, /Left in a tab that was closed/);
  await press(other, 'Take them up');
  await expectTheWork(other);

  await tab(other, 'Tuning');
  for (const name of ['foods', 'white'])
    await other.getByRole('button', { name, exact: true }).first().click();
  await other.getByLabel('foods.white.sugar', { exact: true }).waitFor();
  await press(other, 'Reset all');
  await press(other, /Set aside by Reset all/);
  await press(other, 'Take them up');
  await expectTheWork(other);

  await press(other, /A lab link that you have not run/);
  await press(other, 'Not now');
  await other.evaluate((pasted) => (location.hash = pasted), hash);
  await press(other, 'Run it');
  await expect.poll(() => moment(other)).toEqual(tuned);
  await expectTheWork(other);
});

test('a reload on a refused edit cooks with the last good one, and the complaint leads to its line', async () => {
  const page = await openGame('lab&clock=manual&cook=careful', ON_MIRROR);
  const apply = async (text) => {
    await page.getByLabel(COOK_SHADER).fill(text);
    await page.keyboard.press('Control+Enter');
  };
  await apply(neverBrowns(SHIPPED));
  await page.locator('[data-swap="1"]').waitFor();
  await apply(`${SHIPPED}const oops = ;`);
  await page.locator('.lab-problems').waitFor();
  await page.step(300);
  const edited = await moment(page);
  await tab(page, 'Tuning');
  await page.reload();
  await ready(page);
  expect(await moment(page)).toEqual(edited);
  await page.locator('.lab-problems button').click();
  await page.locator('.cm-focused').waitFor();
});

test('the keys go to the lab or to the game, whichever was pressed last', async () => {
  const page = await openGame('lab&clock=manual', ON_MIRROR);
  const menu = page.getByRole('dialog');
  await page.step(30);
  await page.getByText('For a slider, mark').click();
  for (const key of ['r', 'Escape']) await page.keyboard.press(key);
  expect([(await moment(page)).tick, await menu.count()]).toEqual([30, 0]);
  await page.mouse.click(400, 40);
  await page.keyboard.press('Escape');
  await menu.waitFor();
});

test('a loop that ends in the trial and not in the cook leaves the game running', async () => {
  const page = await openGame('lab&clock=manual&cook=careful', ON_MIRROR);
  await page.step(300);
  const shipped = await moment(page);
  await press(page, 'To the start');
  const trap = 'while (job.wetPace == 1311u) { store(id.xy, HEAT, 0u); }';
  await page.getByLabel(COOK_SHADER).fill(withStatement(trap)(SHIPPED));
  await page.keyboard.press('Control+Enter');
  await page.locator('[data-swap="1"]').waitFor();
  await page.step(120);
  await page.locator('.lab-problems', { hasText: 'does not end' }).waitFor();
  await page.step(180);
  expect(await moment(page)).toEqual(shipped);
});
