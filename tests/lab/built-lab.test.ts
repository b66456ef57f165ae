// The lab in the built game, where there is no dev server.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { play } from '../../src/cooks/cooks.ts';
import { replayText } from '../../src/game/replay.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { gameOpener } from '../support/game-page.ts';

const openGame = await gameOpener();
const viewport = { width: 900, height: 560 };

const tab = (page, name) => page.getByRole('tab', { name }).click();
const press = (page, name) => page.getByRole('button', { name }).click();

function choose(page, label, text) {
  const file = { name: 'chosen.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.getByLabel(label, { exact: true }).setInputFiles(file);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

test('a shader edited in the page is timed, cooked again and marked on the card', async () => {
  const page = await openGame('lab&clock=manual&cook=careful', { viewport });
  expect((await page.state()).backend).toBe('gpu');
  await page
    .getByLabel('shaders/cook.wgsl')
    .fill(readFileSync('shaders/cook.wgsl', 'utf8').replace('job.browning,', 'job.browning * 3u,'));
  await page.keyboard.press('Control+Enter');
  await page.locator('.status', { hasText: /cook [\d,]+ texels differ/ }).waitFor();

  await tab(page, 'Timing');
  await page.step(10_000);
  await page.locator('[data-kernel="cook"]', { hasText: /\d\.\d/ }).waitFor();
  expect(await page.locator('.scorecard').textContent()).toContain('altered shaders');
  expect(JSON.parse(await downloaded(page, 'Save replay')).altered).toEqual(['shaders']);

  await tab(page, 'Compare');
  await press(page, 'Cook it again');
  const scoreOf = async (name) =>
    Number(await page.getByRole('region', { name }).locator('header .mark b').textContent());
  // The cook pulled the toast by the altered shader's colour, which is too soon for the shipped one.
  expect(await scoreOf('After')).toBe((await page.state()).result.score);
  expect(await scoreOf('Before')).toBeLessThan(await scoreOf('After'));
});

test('on the mirror it says what it cannot do, and does the rest', async () => {
  const page = await openGame('lab&clock=manual', { viewport, withoutWebGpu: true });
  await page.getByText('shaders can be read here but not run').waitFor();

  await tab(page, 'Tuning');
  const sample = readFileSync('tests/fixtures/tuning-v1.json', 'utf8');
  await choose(page, 'Import', sample.replace('white.sugar', '<b>jam</b>'));
  expect(await page.getByRole('alert').textContent()).toContain('"breads.<b>jam</b>"');
  expect(JSON.parse(await downloaded(page, 'Export')).changes).toEqual({});
  await choose(page, 'Import', sample);
  await page.getByLabel('Changed only (3)').waitFor();
  await press(page, 'Reset cooking.browningRate');
  await page.getByLabel('Changed only (2)').waitFor();

  await tab(page, 'Compare');
  const { replay } = await play(planFor(1, 5), 'careful', mirror());
  await choose(page, 'Open replay', replayText({ ...replay, rules: replay.rules + 1 }));
  await page.getByText('The rules have changed').waitFor();
  expect(await page.getByRole('region', { name: 'As recorded' }).textContent()).toContain(
    replay.scorecard.lines[0],
  );
  await press(page, 'To the end');
  await page.locator('.scorecard').waitFor();
  expect((await page.state()).result.hash).toBe(replay.hash);
  await page.getByLabel('Tick', { exact: true }).fill('120');
  await press(page, 'One tick on');
  expect(
    await page.evaluate(() => window.toastsim.hash().then(() => window.toastsim.state().tick)),
  ).toBe(121);

  await page.getByLabel('Tick', { exact: true }).click();
  await page.getByText('acting now branches').waitFor();
  await page.keyboard.press(' ');
  await page.getByText('1 command for the next tick').waitFor();
  await press(page, 'One tick on');
  await page.getByRole('region', { name: 'As recorded' }).waitFor({ state: 'detached' });

  await tab(page, 'Sweep');
  // Twenty cells are one batch, which is stopped at the first progress that the page shows.
  await press(page, 'Cook them all');
  await page.getByRole('tabpanel', { name: 'Sweep' }).evaluate(async (panel) => {
    while (!(panel.querySelector('progress').value > 0)) await new Promise(requestAnimationFrame);
    panel.querySelector('progress').previousElementSibling.click();
  });
  await page.getByRole('button', { name: 'Cook them all' }).waitFor();
  expect(await page.getByRole('button', { name: 'Download CSV' }).count()).toBe(0);
  await press(page, 'Cook them all');
  expect((await downloaded(page, 'Download CSV')).trim().split('\n')).toHaveLength(1 + 5 * 4);
  for (const name of ['Signals', 'Stove']) {
    await tab(page, name);
    await page.getByRole('tabpanel', { name }).locator('.uplot').first().waitFor();
  }
});
