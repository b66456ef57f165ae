// The built game on a host that is less kind than `toastsim serve`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { afterAll, afterEach, expect, test } from 'vitest';

import { firstDownloads, MOST_KILOBYTES } from '../../bench/node/download.ts';
import { sum } from '../../src/math/scalar.ts';
import { launchChrome } from '../support/browser.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';

const BUILT = 'dist/web';
const PATH = '/games/toast/';
const files = sirv(BUILT, { dev: true });
let refuses = (_path) => false;

const server = createServer((request, response) => {
  if (refuses(request.url)) return request.socket.destroy();
  if (request.url.startsWith(PATH)) {
    request.url = request.url.slice(PATH.length - 1);
    return files(request, response);
  }
  const frame = `<iframe src="${PATH}?clock=manual" width="0" height="0"></iframe>`;
  response.writeHead(request.url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(frame);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await launchChrome();

afterEach(async () => {
  refuses = () => false;
  await Promise.all(browser.contexts().map((context) => context.close()));
});
afterAll(async () => {
  await browser.close();
  server.close();
});

async function newPage(serviceWorkers) {
  const page = await browser.newPage({ viewport: { width: 640, height: 400 }, serviceWorkers });
  page.setDefaultTimeout(90_000);
  return page;
}

const ready = (frame) => frame.evaluate(() => window.toastsim.ready);
const hashOf = (frame) => frame.evaluate(() => window.toastsim.hash());
const step = (frame, ticks) => frame.evaluate((count) => window.toastsim.step(count), ticks);
const send = (frame, command) => frame.evaluate((each) => window.toastsim.send(each), command);

async function reloadedBy(page, cause) {
  await Promise.all([page.waitForEvent('load'), cause()]);
  await ready(page);
}

test('it starts in a 0×0 frame on a sub-path, and after that visit plays any day offline', async () => {
  const page = await newPage('allow');
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.goto(origin);
  const [, frame] = page.frames();
  await ready(frame);
  await page
    .locator('iframe')
    .evaluate((element) => Object.assign(element, { width: 600, height: 360 }));
  await frame.getByRole('button', { name: /white/i }).first().click();
  await step(frame, 42);
  expect(await frame.locator('#stage').evaluate(({ width }) => width)).toBe(600);
  expect(await frame.getByRole('button', { name: /lever/i }).count()).toBe(1);

  await frame.waitForFunction(() => navigator.serviceWorker.controller);
  refuses = () => true;
  await page.goto(`${origin}${PATH}?day=7&clock=manual`);
  await ready(page);
  expect(await page.locator('.ticket h1').textContent()).toContain('Day 7');
  expect(errors).toEqual([]);
});

test('within its budget and with no storage, a cook outlives lost GPUs and a failed download', async () => {
  const page = await newPage('block');
  const asked = [];
  page.on('request', (request) => asked.push(request.url().replace(origin + PATH, '')));
  await page.addInitScript(() => {
    for (const store of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, store, {
        get: () => {
          throw new DOMException('Switched off', 'SecurityError');
        },
      });
    }
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...options) {
      return (window.device = await requestDevice.apply(this, options));
    };
  });
  await page.goto(`${origin}${PATH}index.html?backend=gpu&clock=manual`);
  await ready(page);
  const budgeted = firstDownloads(BUILT);
  expect(budgeted.map(({ file }) => file)).toEqual(
    expect.arrayContaining(asked.map((url) => url.split('?')[0])),
  );
  expect(sum(budgeted.map(({ kilobytes }) => kilobytes))).toBeLessThanOrEqual(MOST_KILOBYTES);

  const lever = { type: 'toaster.lever', down: true };
  const { cook, andThen } = await cookBy(planFor(1), [load('white'), lever, 1]);
  await send(page, load('white')[0]);
  await step(page, 42);
  await send(page, lever);
  await step(page, 61);

  const loseDevice = () => page.evaluate(() => window.device.destroy());
  const loseContext = () =>
    page
      .locator('#stage')
      .evaluate((canvas) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
  for (const [lose, backend] of [
    [loseDevice, 'gpu'],
    [loseDevice, 'cpu'],
    [loseContext, 'cpu'],
  ]) {
    await reloadedBy(page, lose);
    await step(page, 1);
    await andThen([]);
    const state = await page.evaluate(() => window.toastsim.state());
    expect([state.backend, await hashOf(page)]).toEqual([backend, await cook.hash()]);
  }

  // The hob's scene is a later download.
  refuses = (path) => path.includes('/assets/');
  await page.locator('#stage').evaluate((stage, day) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([JSON.stringify(day)], 'steak.json'));
    stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, planFor(16).day);
  const retry = page.locator('.notice', { hasText: 'would not download' }).getByRole('button');
  await retry.waitFor();
  refuses = () => false;
  await reloadedBy(page, () => retry.click());
  expect(await hashOf(page)).toBe(await cook.hash());
});
