// One page under the dev server, which no save in this file may reload.
import { afterAll, afterEach, expect, test } from 'vitest';

import { launchChrome } from '../support/browser.ts';
import { devProject } from './dev-project.ts';
import { startCensus, takeCensus } from '../support/gpu-census.ts';

const COOK_SHADER = 'shaders/cook.wgsl';
const COOK_TWIN = 'src/fields/cpu/cook.ts';
const RELOADS = 100;

const project = await devProject();
const browser = await launchChrome();
afterAll(() => browser.close());
const page = await browser.newPage({
  viewport: { width: 900, height: 560 },
  reducedMotion: 'reduce',
});
const faults = [];
page.setDefaultTimeout(60_000);
page.on('pageerror', (error) => faults.push(error.stack));
await page.addInitScript(startCensus);
await page.goto(`${project.address}?lab&clock=manual&cook=careful`, { waitUntil: 'commit' });
page.on('request', (request) => {
  if (request.isNavigationRequest()) faults.push('the page was reloaded');
});
await page.waitForLoadState();
await page.evaluate(() => window.toastsim.ready);

function expectNoFaults() {
  expect(faults.splice(0)).toEqual([]);
}
afterEach(expectNoFaults);

const overlay = page.locator('#game .lab-problems');
const step = (ticks) => page.evaluate((count) => window.toastsim.step(count), ticks);
const hash = () => page.evaluate(() => window.toastsim.hash());
const badge = (text) => page.locator('[data-file="cook.wgsl"] .badge', { hasText: text }).waitFor();
const mark = (text) => page.locator('.transport .badge', { hasText: text }).waitFor();
const neverBrowns = (text) => text.replace('scale(job.browning, heat)', 'scale(0, heat)');
const tab = (name) => page.getByRole('tab', { name }).click();

let swaps = 0;
/** Saves a shader, waits for its swap, and gives the time that the lab says it took. */
function saveAndSwap(file, edit) {
  project.save(file, edit);
  return page.evaluate(async (number) => {
    for (;;) {
      const status = document.querySelector(`[data-swap="${number}"]`);
      if (status) return Number(status.dataset.latencyMs);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }, ++swaps);
}

/** The mean browning of the slice's front, as the Fields tab gives it once it has caught up. */
async function browning() {
  await tab('Fields');
  const tick = await page.evaluate(() => window.toastsim.state().tick);
  await page.locator(`.field-cards[data-tick="${tick}"]`).waitFor();
  const text = await page.locator('[data-field="browning"] output').textContent();
  await tab('Shaders');
  return Number(text.replace('mean ', ''));
}

test('a saved shader changes the cook, a broken one is shown, and the next good one clears it', async () => {
  await step(300);
  const [hashBefore, browningBefore] = [await hash(), await browning()];
  expect(browningBefore).toBeGreaterThan(0);

  await saveAndSwap(COOK_SHADER, neverBrowns);
  expect(await hash()).toBe(hashBefore);
  await badge(/[\d,]+ texels differ/);
  await page.getByRole('img', { name: 'Difference' }).waitFor();
  await mark('altered shaders');

  project.save(COOK_SHADER, (text) => text.replace('job.wetPace', 'job.wetPase'));
  const line =
    project
      .original(COOK_SHADER)
      .split('\n')
      .findIndex((text) => text.includes('job.wetPace')) + 1;
  expect(await overlay.textContent()).toMatch(
    new RegExp(`shaders/cook\\.wgsl:${line}\\D.*wetPase`),
  );
  await step(60);
  expect(await browning()).toBe(browningBefore);

  await saveAndSwap(COOK_SHADER);
  await overlay.waitFor({ state: 'detached' });
  await badge('equal');
  await step(60);
  expect(await browning()).toBeGreaterThan(browningBefore);
});

test(`GPU resource counts stay flat over ${RELOADS} reloads`, async ({ annotate }) => {
  const before = await takeCensus(page);
  const latencies = [];
  for (let reload = 0; reload < RELOADS; reload++) {
    latencies.push(await saveAndSwap(COOK_SHADER, (text) => `${text}const RELOAD = ${reload};\n`));
  }
  await badge('equal');
  const after = await takeCensus(page);
  expect(after.made.ComputePipelineAsync - before.made.ComputePipelineAsync).toBeGreaterThanOrEqual(
    RELOADS,
  );
  expect(after.held).toEqual(before.held);

  latencies.sort((first, second) => first - second);
  const [median, high, most] = [50, 95, 100].map((rank) => Math.round(latencies[rank - 1]));
  await annotate(`Save to swap: median ${median} ms, 95th percentile ${high}, most ${most}`);
  await annotate(`Held: ${JSON.stringify(after.held)}`);
});

test('a saved twin is compared with its shader, and one that does not parse is shown', async () => {
  project.save(COOK_TWIN, neverBrowns);
  await badge('differ');
  await mark('twins');
  project.save(COOK_TWIN, (text) => `\nconst = ;\n${text}`);
  expect(await overlay.textContent()).toContain(`${COOK_TWIN}:2`);
  await page.waitForTimeout(100);
  project.save(COOK_TWIN);
  await overlay.waitFor({ state: 'detached' });
  await badge('equal');
});

test('a saved tuning table moves its slider and recooks', async () => {
  await tab('Tuning');
  const before = await hash();
  project.save('src/content/breads.ts', (text) => text.replace('sugar: 1,', 'sugar: 1.5,'));
  await mark('tuning');
  expect(await page.getByLabel('breads.white.sugar', { exact: true }).inputValue()).toBe('1.5');
  expect(await hash()).not.toBe(before);
});

test('a saved include swaps the kernels that use it', async ({ annotate }) => {
  const latency = await saveAndSwap(
    'shaders/include/fixed.wgsl',
    (text) => `${text}const EDITED = 1;\n`,
  );
  expect(await page.locator('[data-swap]').textContent()).toMatch(/\d+ kernels/);
  await annotate(`Save to swap, for the include that every kernel uses: ${Math.round(latency)} ms`);
});
