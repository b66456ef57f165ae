// One page under the dev server, which no save in this file may reload. Its last test reloads it.
import { afterAll, afterEach, expect, test } from 'vitest';

import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { launchChrome } from '../support/browser.ts';
import { lineOf, replaced } from '../support/edited-shaders.ts';
import { startCensus, takeCensus } from '../support/gpu-census.ts';
import { devProject } from './dev-project.ts';
import {
  BREAD_MATERIAL,
  looksSwapped,
  magentaCrumb,
  magentaShare,
  withRamp,
} from './hot-reload-pictures.ts';
import {
  browning,
  COOK_SHADER,
  INCLUDE,
  neverBrowns,
  openUnderDevServer,
  parityChecked,
  swapDone,
  tab,
} from './lab-page.ts';

const RELOADS = 100;

const project = await devProject();
const browser = await launchChrome();
afterAll(() => browser.close());
const faults = [];
const page = await openUnderDevServer(browser, project, { faults, beforeLoad: startCensus });
page.setDefaultTimeout(60_000);
page.on('request', (request) => {
  if (request.isNavigationRequest()) faults.push('the page was reloaded');
});
await page.opened();

function expectNoFaults() {
  expect(faults.splice(0)).toEqual([]);
}
afterEach(expectNoFaults);

const overlay = page.locator('#game .lab-problems');
const { step, hash } = page;
const badge = (text) => page.locator('[data-file="cook.wgsl"] .badge', { hasText: text }).waitFor();
const mark = (text) => page.locator('.transport .badge', { hasText: text }).waitFor();

let swaps = 0;
/** Saves a shader, waits for its swap, and gives the time that the lab says it took. */
async function saveAndSwap(file, edit) {
  project.save(file, edit);
  return (await swapDone(page, ++swaps)).at(-1);
}

test('a saved shader changes the cook, a broken one is shown, and the next good one clears it', async () => {
  await step(300);
  const [hashBefore, browningBefore] = [await hash(), await browning(page)];
  expect(browningBefore).toBeGreaterThan(0);

  await saveAndSwap(COOK_SHADER, neverBrowns);
  expect(await hash()).toBe(hashBefore);
  await badge('equal');
  await mark('altered shaders');

  project.save(COOK_SHADER, (text) => text.replace('job.wetPace', 'job.wetPase'));
  const line = lineOf(project.original(COOK_SHADER), 'job.wetPace');
  expect(await overlay.textContent()).toMatch(
    new RegExp(`shaders/cook\\.wgsl:${line}\\D.*wetPase`),
  );
  await step(60);
  expect(await browning(page)).toBe(browningBefore);

  await saveAndSwap(COOK_SHADER);
  await overlay.waitFor({ state: 'detached' });
  await badge('equal');
  await step(60);
  expect(await browning(page)).toBeGreaterThan(browningBefore);
});

test(`GPU resource counts stay flat over ${RELOADS} reloads`, async ({ annotate }) => {
  await parityChecked(page);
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

/** In the page. The real adapter, given one more than the mirror is. */
function slipInDriver() {
  const usual = Reflect.get(GPUDevice.prototype, 'createShaderModule');
  GPUDevice.prototype.createShaderModule = function (descriptor) {
    const code = descriptor.code.replaceAll('SLIP = 0u', 'SLIP = 1u');
    return usual.call(this, { ...descriptor, code });
  };
}
const withSlip = (text) =>
  `${replaced(text, /BROWNING, ([\w.]+)\)/g, 'BROWNING, $1 + SLIP)')}const SLIP = 0u;\n`;

test('a saved shader that the driver gets wrong is shown to differ from the mirror', async () => {
  await page.evaluate(slipInDriver);
  await saveAndSwap(COOK_SHADER, withSlip);
  await page.getByRole('img', { name: 'Difference' }).waitFor();
  expect(await page.getByRole('status').filter({ hasText: 'Swap' }).textContent()).toMatch(
    /cook [\d,]+ texels differ/,
  );
  await saveAndSwap(COOK_SHADER);
  await badge('equal');
});

test('a saved tuning table moves its slider and recooks', async () => {
  await tab(page, 'Tuning');
  const before = await hash();
  project.save('src/foods/bread/food.ts', (text) => text.replace('sugar: 1,', 'sugar: 1.5,'));
  await mark('tuning');
  await page.getByLabel('Find').fill('foods.white.sugar');
  expect(await page.getByLabel('foods.white.sugar', { exact: true }).inputValue()).toBe('1.5');
  expect(await hash()).not.toBe(before);
});

test('a formula saved in an include swaps the running kernels first, and all stay equal', async ({
  annotate,
}) => {
  await tab(page, 'Shaders');
  await saveAndSwap(INCLUDE, (text) =>
    replaced(text, 'return amount >> 9u', 'return amount >> 10u'),
  );
  const status = await page.locator('[data-swap]').textContent();
  expect(status).toMatch(/\d+ kernels in \d+ ms, then \d+ kernels/);
  expect(await parityChecked(page)).toBe(
    `${KERNEL_NAMES.length} of ${KERNEL_NAMES.length} kernels equal`,
  );
  await annotate(status);
});

test('a saved material changes the picture and not the cook, a bad one neither, and none leaks', async () => {
  const stage = page.locator('#stage');
  const cookNow = async () => [await hash(), await page.state()];
  const [cook, census] = [await cookNow(), await takeCensus(page)];
  project.save(BREAD_MATERIAL, magentaCrumb);
  await looksSwapped(page, 1);
  expect(await page.locator('[data-looks]').textContent()).toMatch(/bread-material\.ts in \d+ ms/);

  const inShader = (text) => replaced(text, 'float(0).toVar()', 'float(0).inShader()');
  for (const [edit, words, complaint] of [
    [withRamp('ramp(browning'), 'ramp(browning', 'Expected'],
    [withRamp('ramp(browning).inBuilding()'), 'inBuilding', 'inBuilding is not a function'],
    [inShader, 'inShader', 'inShader is not a function'],
  ]) {
    project.save(BREAD_MATERIAL, edit);
    const line = lineOf(edit(project.original(BREAD_MATERIAL)), words);
    const place = overlay.filter({ hasText: complaint }).locator('b');
    expect(await place.textContent()).toBe(`${BREAD_MATERIAL}:${line}`);
  }
  await step(0);
  expect(await magentaShare(stage)).toBeGreaterThan(0.03);

  project.save(BREAD_MATERIAL);
  await looksSwapped(page, 2);
  await overlay.waitFor({ state: 'detached' });
  expect(await magentaShare(stage)).toBe(0);
  expect(await cookNow()).toEqual(cook);
  const { made, held } = await takeCensus(page);
  expect(made.Texture).toBeGreaterThan(census.made.Texture);
  expect(Object.keys(held).filter((kind) => held[kind] > census.held[kind])).toEqual([]);
});

test('a kernel that differs is found again when it is the one that the page loads', async () => {
  await saveAndSwap(COOK_SHADER, withSlip);
  await page.addInitScript(slipInDriver);
  await page.reload();
  expect(faults.splice(0)).toEqual(['the page was reloaded']);
  await badge('differ');
  await page.getByText('Nothing changed').waitFor();
});
