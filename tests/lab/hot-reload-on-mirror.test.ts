// Under the dev server, in a browser with no WebGPU. Each test opens a page, and may reload it.
import { afterAll, afterEach, expect, test } from 'vitest';

import { launchChrome } from '../support/browser.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';
import { devProject } from './dev-project.ts';
import {
  browning,
  comparedScores,
  COOK_SHADER,
  neverBrowns,
  OUTSIDE_SUBSET,
  swapDone,
  sweptBrowning,
  withStatement,
} from './lab-page.ts';

const INCLUDE = 'shaders/include/fixed.wgsl';
const LAB = 'lab&clock=manual&cook=careful';

const project = await devProject();
const browser = await launchChrome();
afterAll(() => browser.close());
const faults = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await project.restore();
  expect(faults.splice(0)).toEqual([]);
});

/** Through any reloads that come first. */
async function opened(page) {
  await page.waitForFunction(() => window.toastsim?.ready.then(() => true));
}

async function open(query) {
  const page = await browser.newPage({
    viewport: { width: 900, height: 560 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.stack));
  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await page.goto(`${project.address}?${query}`);
  return page;
}

const step = (page, ticks) => page.evaluate((count) => window.toastsim.step(count), ticks);
const hash = (page) => page.evaluate(() => window.toastsim.hash());

test('a saved shader is cooked with, compared and swept, and a refused one changes nothing', async () => {
  const page = await open(LAB);
  await opened(page);
  page.on('load', () => faults.push('the page was reloaded'));
  expect(await page.evaluate(() => window.toastsim.state().backend)).toBe('cpu');
  await step(page, 300);
  const [hashBefore, browningBefore] = [await hash(page), await browning(page)];
  expect(browningBefore).toBeGreaterThan(0);

  project.save(COOK_SHADER, neverBrowns);
  await swapDone(page, 1);
  expect(await hash(page)).toBe(hashBefore);

  const refused = withStatement(OUTSIDE_SUBSET);
  project.save(COOK_SHADER, refused);
  const line = lineOf(refused(project.original(COOK_SHADER)), OUTSIDE_SUBSET);
  expect(await page.locator('#game .lab-problems').textContent()).toMatch(
    new RegExp(`shaders/cook\\.wgsl:${line}\\D.*float.*outside the subset`),
  );
  await step(page, 500);
  expect(await browning(page)).toBe(browningBefore);

  const { before, after } = await comparedScores(page);
  expect(after).toBeLessThan(before);
  expect(new Set(await sweptBrowning(page))).toEqual(new Set([0]));
});

test('a saved include runs at once, and a reloaded page cooks the same with no mark', async () => {
  const page = await open(LAB);
  await opened(page);
  await step(page, 300);
  const asShipped = await hash(page);

  project.save(INCLUDE, (text) => replaced(text, 'return amount >> 9u', 'return amount >> 10u'));
  await swapDone(page, 1);
  expect(await page.locator('[data-swap]').textContent()).toMatch(/\d+ kernels.*then \d+ kernels/);
  await page.getByRole('button', { name: 'Recook to here' }).click();
  await expect.poll(() => hash(page), { timeout: 60_000 }).not.toBe(asShipped);
  const swapped = await hash(page);

  await page.reload();
  await opened(page);
  await step(page, 300);
  expect(await hash(page)).toBe(swapped);
  expect(await page.locator('.transport .badge', { hasText: 'altered' }).count()).toBe(0);
});

test.each([
  ['the lab', LAB, withStatement(OUTSIDE_SUBSET), OUTSIDE_SUBSET, 'outside the subset'],
  [
    'the game alone',
    'clock=manual&cook=careful',
    (text) => replaced(text, 'struct Job {', 'struct Job { salt: u32,'),
    'salt',
    'no value for Job.salt',
  ],
])(
  '%s, reloaded on a broken shader, says where, and opens once it is mended',
  async (_, query, edit, words, reason) => {
    const page = await open(query);
    await opened(page);
    project.save(COOK_SHADER, edit);
    // A page with no lab reloads by itself.
    if (query === LAB) {
      await page.locator('#game .lab-problems').waitFor();
      await page.reload();
    }
    const complaint = page.locator('vite-error-overlay .message-body');
    const line = lineOf(edit(project.original(COOK_SHADER)), words);
    expect(await complaint.textContent()).toMatch(new RegExp(`cook\\.wgsl:${line}: .*${reason}`));

    project.save(COOK_SHADER);
    await opened(page);
    expect(await complaint.count()).toBe(0);
    await step(page, 60);
    expect(await page.evaluate(() => window.toastsim.state().tick)).toBe(60);
  },
);
