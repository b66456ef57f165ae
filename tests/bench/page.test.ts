import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { afterAll, afterEach, expect, it } from 'vitest';

import { daysFor } from '../../bench/cooking.ts';
import { linkTo } from '../../bench/results/link.ts';
import { readResult } from '../../bench/results/result.ts';
import { SECTIONS } from '../../bench/selection.ts';
import { RULES_VERSION } from '../../src/content/tuning.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { EVERYTHING } from '../support/backends.ts';
import { launchChrome } from '../support/browser.ts';

const BASE = '/some/folder';
const files = sirv('dist/web');
const server = createServer((request, response) => {
  if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
  return files(Object.assign(request, { url: request.url.slice(BASE.length) }), response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}/bench/`;
const browser = await launchChrome();
const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
context.setDefaultTimeout(0);
const errors: unknown[] = [];
context.on('weberror', (error) => errors.push(error.error()));
afterEach(async () => {
  await Promise.all(context.pages().map((page) => page.close()));
  if (errors.length > 0) throw errors.splice(0)[0];
});
afterAll(async () => {
  await browser.close();
  server.close();
});

async function open(address, script?) {
  const page = await context.newPage();
  if (script) await page.addInitScript(script);
  await page.goto(address);
  return page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const answers = (page) => page.locator('dd strong').allTextContents();

async function copied(page, name) {
  await press(page, `Copy ${name}`);
  await page.getByText(`Copied the ${name}.`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download JSON'),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

/** The empty glass is dark, and its wires are orange, so cream can only be bread. */
async function expectBread(page) {
  await press(page, 'Pause');
  const { data } = PNG.sync.read(await page.locator('.glass canvas').screenshot());
  const cream = data.filter((blue, at) => at % 4 === 2 && blue > 150 && data[at - 2] > blue + 20);
  expect(cream.length / (data.length / 4)).toBeGreaterThan(0.01);
}

/** Hides the tab, as far as a page can tell, in the middle of the first sample that submits anything. */
function hideOnce() {
  const frame = requestAnimationFrame;
  const held = [];
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  window.requestAnimationFrame = (next) => (document.hidden ? held.push(next) : frame(next));
  window.showTab = () => [setHidden(false), held.splice(0).map((next) => frame(next))];
  window.emptySubmits = 0;
  const submit = Reflect.get(GPUQueue.prototype, 'submit');
  GPUQueue.prototype.submit = function (buffers) {
    if (buffers.length === 0 && ++window.emptySubmits === 1) setHidden(true);
    return submit.call(this, buffers);
  };
}

it('gives a verdict on one screen unasked, waits while hidden, and passes the result on', async () => {
  const page = await open(url, hideOnce);
  await page.waitForFunction(() => document.hidden, null, { polling: 50 });
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => [window.emptySubmits, window.showTab()][0])).toBe(1);

  const result = await downloaded(page);
  const kernels = `${KERNEL_NAMES.length} of ${KERNEL_NAMES.length} equal to the bit`;
  const shown = await answers(page);
  expect(shown).toEqual([
    result.adapter,
    expect.stringContaining('×'),
    expect.stringContaining('slice'),
    kernels,
    'Equal to the bit',
  ]);
  expect(result).toMatchObject({
    rules: RULES_VERSION,
    paused: true,
    ending: { kind: 'finished' },
  });
  expect(result.verdict.cook.gpuHash).toBe(result.verdict.cook.mirrorHash);
  expect(await page.getByText('The tab was hidden').isVisible()).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await page.getByText('live on your GPU').waitFor();
  await expectBread(page);
  expect(await copied(page, 'Markdown')).toContain(kernels);

  const linked = await open(await copied(page, 'link'));
  await linked.getByText('A verdict from another run').waitFor();
  expect(await answers(linked)).toEqual(shown);
  await press(linked, 'Earlier runs');
  expect(await linked.locator('.runs li').count()).toBe(2);
  expect(await linked.locator('#comparison').textContent()).toContain('within noise');
  await linked.locator('[type=file]').setInputFiles('tests/fixtures/bench/bare.json');
  await linked.getByText('The hosts differ').waitFor();

  const adapter = '<img src=x onerror=alert(1)>';
  await linked.goto(linkTo({ ...readResult(result), adapter }, url));
  await linked.locator('dd').getByText(adapter).waitFor();
  await linked.goto(`${url}#result=1.eJw`);
  expect(await linked.getByRole('alert').textContent()).toContain('cut short');
});

it('stops when asked, and claims nothing that it had not checked', async () => {
  const page = await open(url);
  await press(page, 'Stop');
  await page.getByText('The run was stopped').waitFor();
  expect((await answers(page)).at(-1)).toBe('Not measured');
  expect(await page.locator('.seal').count()).toBe(0);
});

it('keeps what had been measured when the page is left', async () => {
  const page = await open(
    `${url}?quick&only=verdict,mirror,morning`,
    'delete Navigator.prototype.gpu',
  );
  await page.locator('#results table').first().waitFor();
  await page.goto(`${url}#result=1.eJw`);
  await press(page, 'Earlier runs');
  expect(await page.locator('.runs li').first().textContent()).toContain('stopped');
});

it('says so where there is no WebGPU, and shows the mirror at work', async () => {
  const page = await open(url, 'delete Navigator.prototype.gpu');
  await page.getByText('Cooked on the mirror alone').waitFor();
  expect(await page.getByRole('alert').textContent()).toContain('no WebGPU adapter');
  expect(await answers(page)).toContainEqual(expect.stringContaining('in real time'));
  await page.getByText('live on the CPU mirror').waitFor();
  await expectBread(page);

  await press(page, 'Details');
  await press(page, 'Quick run');
  await press(page, 'Stop');
  await press(page, 'Verdict');
  await page.getByText('live on the CPU mirror').waitFor();
});

it('runs a selection from its address, shows results as they come, plots them and gives the JSON', async () => {
  // The last two cook for half a minute, as the goldens and the busiest morning's own test do.
  const left = ['verdict', 'parity', ...(EVERYTHING ? [] : ['mirror', 'morning'])];
  const only = SECTIONS.map(({ name }) => name).filter((name) => !left.includes(name));
  const page = await open(`${url}?quick&kernels=cook,glance&only=${only.join()}`);
  await page.getByText('Kernels', { exact: true }).waitFor();
  expect(await page.getByRole('progressbar').isVisible()).toBe(true);

  const report = await downloaded(page);
  expect(report.ending).toEqual({ kind: 'finished' });
  expect(await page.locator('#adapter').textContent()).toBe(report.adapter);
  expect(await page.getByText('This is a software adapter').isVisible()).toBe(report.software);
  expect(report.kernels.map(({ differing }) => differing)).toEqual([0, 0, 0, 0]);
  expect(report.days.map(({ hashes }) => hashes.length)).toEqual(
    daysFor({ everyDay: false }).map(() => 1),
  );
  await page.locator('summary', { hasText: /^Kernels$/ }).click();
  expect(await page.locator('th').allTextContents()).toEqual(
    expect.arrayContaining(['GPU GB/s', 'Copy GB/s']),
  );
  await page.getByText('Charts').click();
  await expect.poll(() => page.locator('figure canvas').count()).toBe(2);
});
