// The lab in the built game, where there is no dev server.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { replayText } from '../../src/formats/replay.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';
import { gameOpener } from '../support/game-page.ts';
import {
  browning,
  comparedBrowning,
  comparedScores,
  COOK_SHADER,
  downloaded,
  neverBrowns,
  OUTSIDE_SUBSET,
  press,
  swapDone,
  sweptBrowning,
  tab,
  withStatement,
} from './lab-page.ts';

const openGame = await gameOpener();
const viewport = { width: 900, height: 560 };

function choose(page, label, text) {
  const file = { name: 'chosen.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.getByLabel(label, { exact: true }).setInputFiles(file);
}

/** Types the shader with one edit into the page's editor, applies it, and gives that text. */
async function apply(page, edit) {
  const text = edit(readFileSync(COOK_SHADER, 'utf8'));
  await page.getByLabel(COOK_SHADER).fill(text);
  await page.keyboard.press('Control+Enter');
  return text;
}

test('a shader edited in the page is timed, cooked again and marked on the card', async () => {
  const page = await openGame('lab&clock=manual&cook=careful', { viewport });
  expect((await page.state()).backend).toBe('gpu');
  await apply(page, (text) => replaced(text, 'job.browning', '(job.browning * 3u)'));
  await page.locator('[data-file="cook.wgsl"] .badge', { hasText: 'equal' }).waitFor();

  await tab(page, 'Timing');
  await page.step(10_000);
  await page.locator('[data-kernel="cook"]', { hasText: /\d\.\d/ }).waitFor();
  expect(await page.locator('.scorecard').textContent()).toContain('altered shaders');
  expect(JSON.parse(await downloaded(page, 'Save replay')).altered).toEqual(['shaders']);

  const { before, after } = await comparedScores(page);
  // The cook pulled the toast by the altered shader's colour, which is too soon for the shipped one.
  expect(after).toBe((await page.state()).result.score);
  expect(before).toBeLessThan(after);
});

test('with no WebGPU, an edited shader is cooked with, compared and swept', async () => {
  const page = await openGame('lab&clock=manual&cook=careful', {
    viewport,
    withoutWebGpu: true,
    unseen: true,
  });
  expect((await page.state()).backend).toBe('cpu');
  await page.getByText('No GPU to compare').waitFor();
  await apply(page, neverBrowns);
  await swapDone(page, 1);

  const line = lineOf(await apply(page, withStatement(OUTSIDE_SUBSET)), OUTSIDE_SUBSET);
  expect(await page.locator('#game .lab-problems').textContent()).toMatch(
    new RegExp(`shaders/cook\\.wgsl:${line}\\D.*outside the subset`),
  );
  await page.step(300);
  expect(await browning(page)).toBe(0);

  const { before, after } = await comparedBrowning(page);
  expect(before).toBeGreaterThan(0);
  expect(after).toBe(0);
  expect(new Set(await sweptBrowning(page))).toEqual(new Set([0]));
});

test('with no WebGPU, a texel is asked why, a name is explained and a race is underlined', async () => {
  const page = await openGame('lab&clock=manual&cook=careful', {
    viewport: { width: 1100, height: 720 },
    withoutWebGpu: true,
    unseen: true,
  });
  await page.step(400);
  await tab(page, 'Fields');
  await page.getByRole('application', { name: 'browning' }).focus();
  for (const key of ['Shift+ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('heading', { name: 'Texel (63, 72)' }).waitFor();
  await page.locator('.texel[data-tick="400"]').waitFor();
  const shown = await page.locator('[data-field="browning"] output').textContent();
  expect(await page.locator('[data-track="browning"] output').textContent()).toBe(shown);

  await page.locator('.tracks [data-kernel="cook"] button').click();
  const stepper = page.getByRole('group', { name: 'Stepper' });
  await stepper.getByText('equals the mirror').waitFor();
  const isInView = (line) => {
    const [own, frame] = [line, line.closest('.editor')].map((each) =>
      each.getBoundingClientRect(),
    );
    return own.top >= frame.top && own.bottom <= frame.bottom;
  };
  await expect.poll(() => stepper.locator('.current-line').evaluate(isInView)).toBe(true);
  await page.keyboard.press('i');
  await stepper.getByRole('button', { name: 'Over', exact: true }).click();
  await stepper.locator('.current-line', { hasText: 'return Food(scale' }).waitFor();
  expect(await stepper.locator('[data-name="heat"]').textContent()).toContain('factor');
  await stepper.getByRole('button', { name: 'browning', exact: true }).click();
  await stepper.locator('.current-line', { hasText: 'textureStore' }).waitFor();
  expect(await stepper.locator('[data-name="amount"] b').textContent()).toBe(shown);

  await press(page, 'To the start');
  await page.getByText('not in the kitchen at this tick').waitFor();
  await stepper.locator('.current-line', { hasText: 'textureStore' }).waitFor();

  await tab(page, 'Shaders');
  const editor = page.getByRole('tabpanel', { name: 'Shaders' });
  await editor.getByText('wetPace', { exact: true }).first().hover();
  expect(await page.getByRole('tooltip').textContent()).toMatch(
    /Job\.wetPace.*factor: 15 fraction/,
  );

  const racing = 'store(tileOf(job.surface), DAMAGE, id.x);';
  const line = lineOf(await apply(page, withStatement(racing)), racing);
  const warnings = editor.getByRole('list', { name: 'Warnings' });
  await warnings
    .getByRole('button', { name: `cook.wgsl:${line}` })
    .first()
    .click();
  await editor.locator('.cm-lintRange-warning', { hasText: 'DAMAGE' }).first().waitFor();
  await press(page, 'Revert');
  await warnings.waitFor({ state: 'detached' });
  expect(await editor.locator('.cm-lintRange-warning').count()).toBe(0);
});

test('with no WebGPU, it tunes, opens a replay, travels in time and stops a sweep', async () => {
  const page = await openGame('lab&clock=manual', { viewport, withoutWebGpu: true, unseen: true });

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
  await page.getByRole('tabpanel', { name: 'Sweep' }).evaluate((panel) => {
    window.stopped = new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        const progress = panel.querySelector('progress');
        if (!(progress?.value > 0)) return;
        watcher.disconnect();
        resolve(progress.previousElementSibling.click());
      });
      watcher.observe(panel, { subtree: true, attributes: true, childList: true });
    });
  });
  await press(page, 'Cook them all');
  await page.evaluate(() => window.stopped);
  await page.getByRole('button', { name: 'Cook them all' }).waitFor();
  expect(await page.getByRole('button', { name: 'Download CSV' }).count()).toBe(0);
  await press(page, 'Cook them all');
  expect((await downloaded(page, 'Download CSV')).trim().split('\n')).toHaveLength(1 + 5 * 4);
  for (const name of ['Signals', 'Stove']) {
    await tab(page, name);
    await page.getByRole('tabpanel', { name }).locator('.uplot').first().waitFor();
  }
});
