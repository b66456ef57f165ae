// What a test does with a page that has the lab open.
import { readFileSync } from 'node:fs';

import { replaced } from '../support/edited-shaders.ts';
import { lagIfAsked } from '../support/lagging.ts';

export const COOK_SHADER = 'shaders/cook.wgsl';
export const INCLUDE = 'shaders/include/fixed.wgsl';
const LAB = 'lab&clock=manual&cook=careful';
const FIRST_STATEMENT = 'let job = jobs[id.z];';

export const neverBrowns = (text) => replaced(text, 'job.browning', '0u');
/** Good WGSL, which any driver takes and the mirror's compiler does not. */
export const OUTSIDE_SUBSET = 'let third = f32(id.x) / 3.0;';
export const withStatement = (statement) => (text) =>
  replaced(text, FIRST_STATEMENT, `${FIRST_STATEMENT}\n${statement}`);

/** Gives the page at once: `opened` waits for its game, through any reloads that come first. */
export async function openUnderDevServer(browser, project, options = {}) {
  const { withoutWebGpu = false, faults = [], beforeLoad } = options;
  const page = await browser.newPage({
    viewport: { width: 900, height: 560 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => faults.push(error.stack));
  await lagIfAsked(page);
  if (withoutWebGpu) await page.addInitScript(() => delete Navigator.prototype.gpu);
  if (beforeLoad) await page.addInitScript(beforeLoad);
  await page.goto(`${project.address}?${LAB}`, { waitUntil: 'commit' });
  return Object.assign(page, {
    opened: () => page.waitForFunction(() => window.toastsim?.ready.then(() => true)),
    step: (ticks) => page.evaluate((count) => window.toastsim.step(count), ticks),
    state: () => page.evaluate(() => window.toastsim.state()),
    hash: () => page.evaluate(() => window.toastsim.hash()),
  });
}

export const tab = (page, name) => page.getByRole('tab', { name }).click();
export const press = (page, name) => page.getByRole('button', { name }).click();

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Waits for every kernel of a swap, and gives the time that the lab says each wave took. */
export function swapDone(page, number) {
  return page.evaluate(async (wanted) => {
    for (;;) {
      const status = document.querySelector(`[data-swap="${wanted}"]`);
      if (status) return status.dataset.latenciesMs.split(' ').map(Number);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }, number);
}

export function parityChecked(page) {
  return page.locator('[data-parity="checked"]').textContent();
}

/** The mean browning of the slice's front, as the Fields tab gives it once it has caught up. */
export async function browning(page) {
  await tab(page, 'Fields');
  const tick = await page.evaluate(() => window.toastsim.state().tick);
  await page.locator(`.field-cards[data-tick="${tick}"]`).waitFor();
  const text = await page.locator('[data-field="browning"] output').textContent();
  await tab(page, 'Shaders');
  return Number(text.replace('mean ', ''));
}

/** Of the cook as the page loaded, and as it is now. */
export async function comparedScores(page) {
  await tab(page, 'Compare');
  await press(page, 'Cook it again');
  const scoreOf = async (name) =>
    Number(await page.getByRole('region', { name }).locator('header .mark b').textContent());
  return { before: await scoreOf('Before'), after: await scoreOf('After') };
}

/** The browning in the middle of the slice's front, in the same two takes. */
export async function comparedBrowning(page) {
  await tab(page, 'Compare');
  await press(page, 'Cook it again');
  const maps = page.getByRole('tabpanel', { name: 'Compare' }).locator('figure');
  await maps.first().getByRole('img').hover();
  const valueOf = async (map) =>
    Number(await maps.nth(map).locator('output:not(.idle)').textContent());
  return { before: await valueOf(0), after: await valueOf(1) };
}

/** The mean browning of each cell of the sweep that the tab first offers. */
export async function sweptBrowning(page) {
  await tab(page, 'Sweep');
  await press(page, 'Cook them all');
  const [headings, ...rows] = (await downloaded(page, 'Download CSV'))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const column = headings.indexOf('browning');
  return rows.map((row) => Number(row[column]));
}
