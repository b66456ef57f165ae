// The built game on a host that is less kind than `toastsim serve`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { afterAll, afterEach, expect, test } from 'vitest';

import { builtFiles, firstDownloads, MOST_KILOBYTES } from '../../bench/node/download.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { launchChrome } from '../support/browser.ts';
import { dropFile, passForHardware } from '../support/game-page.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';
import { lagIfAsked } from '../support/lagging.ts';

const BUILT = 'dist/web';
const PATH = '/games/toast/';
const files = sirv(BUILT, { dev: true });
let refuses = (_path) => false;
/** Answers every request in the host's place. */
let breakdown;

const server = createServer((request, response) => {
  if (breakdown) return breakdown(response);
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
  breakdown = undefined;
  await Promise.all(browser.contexts().map((context) => context.close()));
});
afterAll(async () => {
  await browser.close();
  server.close();
});

async function newPage(serviceWorkers = 'block') {
  const viewport = { width: 640, height: 400 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 0.5, serviceWorkers });
  page.setDefaultTimeout(90_000);
  await lagIfAsked(page);
  return page;
}

const ready = (frame) => frame.evaluate(() => window.toastsim.ready);
const hashOf = (frame) => frame.evaluate(() => window.toastsim.hash());
const stateOf = (frame) => frame.evaluate(() => window.toastsim.state());
const step = (frame, ticks) => frame.evaluate((count) => window.toastsim.step(count), ticks);
const send = (frame, command) => frame.evaluate((each) => window.toastsim.send(each), command);

async function reloadedBy(page, cause) {
  await Promise.all([page.waitForEvent('load'), cause()]);
  await ready(page);
}

test('it starts in a 0×0 frame on a sub-path, follows the screen, and after that visit plays another station offline', async () => {
  const page = await newPage('allow');
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.goto(origin);
  const [, frame] = page.frames();
  await ready(frame);
  const resize = (width, height) =>
    page.locator('iframe').evaluate((each, size) => Object.assign(each, size), { width, height });
  await resize(600, 360);
  await frame.getByRole('button', { name: /white/i }).first().click();
  await step(frame, 42);
  expect(await frame.getByRole('button', { name: /lever/i }).count()).toBe(1);
  const pixels = () => frame.locator('#stage').evaluate(({ width, height }) => [width, height]);
  expect(await pixels()).toEqual([300, 180]);
  await resize(240, 380);
  await expect.poll(pixels).toEqual([120, 190]);
  const devTools = await page.context().newCDPSession(page);
  const screen = { width: 660, height: 400, deviceScaleFactor: 1, mobile: false };
  await devTools.send('Emulation.setDeviceMetricsOverride', screen);
  await expect.poll(pixels).toEqual([240, 380]);

  await frame.waitForFunction(() => navigator.serviceWorker.controller);
  refuses = () => true;
  await page.goto(`${origin}${PATH}?day=6&clock=manual`);
  await ready(page);
  expect(await page.locator('.ticket h1').textContent()).toContain('Day 6');
  expect(errors).toEqual([]);

  for (breakdown of [
    (response) => response.writeHead(404).end('Not here'),
    () => {},
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype html>'),
  ]) {
    const served = await page.goto(origin + PATH, { waitUntil: 'commit' });
    expect(await served.text()).toContain('<title>TOASTSIM</title>');
  }
  refuses = () => false;
  breakdown = (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('A new version');
  expect(await (await page.goto(origin + PATH)).text()).toBe('A new version');
});

test('within its budget and with no storage, a cook outlives lost GPUs and a failed download', async () => {
  const page = await newPage();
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
    // The least that an adapter can be: compatibility limits, and no optional feature.
    const { requestAdapter } = GPU.prototype;
    GPU.prototype.requestAdapter = function () {
      return requestAdapter.call(this, { featureLevel: 'compatibility' });
    };
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...options) {
      return (window.device = await requestDevice.apply(this, options));
    };
  });
  // The judge and the menu's pages follow as the first cook begins. It must not wait for them.
  const budgeted = firstDownloads(BUILT);
  const following = builtFiles(['src/game/verdict.ts', 'src/ui/menu/pages.ts'], BUILT).filter(
    (each) => !budgeted.some(({ file }) => file === each),
  );
  let letThrough;
  const isPlayable = new Promise((resolve) => (letThrough = resolve));
  await page.route(
    ({ pathname }) => following.includes(pathname.slice(PATH.length)),
    (route) => isPlayable.then(() => route.continue()),
  );
  await page.goto(`${origin}${PATH}index.html?backend=gpu&clock=manual`, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.toastsim);
  await ready(page);
  const needed = asked.filter((url) => !following.includes(url));
  letThrough();
  expect(await page.evaluate(() => [...window.device.features])).toEqual([]);
  expect(budgeted.map(({ file }) => file)).toEqual(
    expect.arrayContaining(needed.map((url) => url.split('?')[0])),
  );
  expect(sum(budgeted.map(({ kilobytes }) => kilobytes))).toBeLessThanOrEqual(MOST_KILOBYTES);

  const lever = { type: 'toaster.lever', down: true };
  const { cook, andThen } = await cookBy(planFor(1), [load('white'), lever, 1]);
  await send(page, load('white')[0]);
  await step(page, 42);
  await send(page, lever);
  await step(page, 61);

  const loseDevice = () => page.evaluate(() => window.device.destroy());
  const loseDeviceInReadback = () =>
    page.evaluate(() => {
      const { mapAsync } = GPUBuffer.prototype;
      GPUBuffer.prototype.mapAsync = function (...range) {
        const mapping = mapAsync.apply(this, range);
        window.device.destroy();
        return mapping;
      };
      void window.toastsim.hash();
    });
  const loseContext = () =>
    page
      .locator('#stage')
      .evaluate((canvas) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
  for (const [lose, backend] of [
    [loseDeviceInReadback, 'gpu'],
    [loseDevice, 'cpu'],
    [loseContext, 'cpu'],
  ]) {
    await reloadedBy(page, lose);
    await step(page, 1);
    await andThen([]);
    expect([(await stateOf(page)).backend, await hashOf(page)]).toEqual([
      backend,
      await cook.hash(),
    ]);
  }

  // The mirror was for that run of losses, and not for good.
  expect(new URL(page.url()).searchParams.get('backend')).toBe('gpu');

  // The backyard arrives, and its grill does not.
  refuses = (path) => path.includes('/assets/station-');
  const notice = page.locator('.notice', { hasText: 'would not download' });
  await dropFile(page, 'grill.json', JSON.stringify(planFor(24).day));
  await notice.getByRole('button', { name: 'Carry on' }).click();
  await step(page, 1);
  await andThen([]);
  await dropFile(page, 'grill.json', JSON.stringify(planFor(24).day));
  await notice.waitFor();
  refuses = () => false;
  await reloadedBy(page, () => notice.getByRole('button', { name: 'Try again' }).click());
  expect(await hashOf(page)).toBe(await cook.hash());
});

function spoilCookShader() {
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function ({ label, code }) {
    const wrong = code.replace('dryness + gains.dryness', 'dryness + gains.dryness + 1u');
    return createShaderModule.call(this, { label, code: wrong });
  };
}

function spoilSmoulderShader() {
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function ({ label, code }) {
    const wrong = label === 'smoulder' ? code.replace('job.heatKept', 'job.stoke') : code;
    return createShaderModule.call(this, { label, code: wrong });
  };
}

test('a kernel that comes later is checked before it is used, and the mirror is offered if it is wrong', async () => {
  const page = await newPage();
  await page.addInitScript(spoilSmoulderShader);
  await page.goto(`${origin}${PATH}?backend=gpu&clock=manual`);
  await ready(page);
  expect((await stateOf(page)).backend).toBe('gpu');
  await dropFile(page, 'grill.json', JSON.stringify(planFor(24).day));
  const notice = page.locator('.notice', { hasText: 'wrong results for smoulder' });
  await reloadedBy(page, () => notice.getByRole('button', { name: /CPU mirror/ }).click());
  expect((await stateOf(page)).backend).toBe('cpu');
});

function loseEveryDeviceAtOnce() {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function () {
    const device = await requestDevice.call(this);
    device.destroy();
    return device;
  };
}

const offerNoAdapter = () => (GPU.prototype.requestAdapter = async () => null);
const refuseDevices = () =>
  (GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error('Device refused')));

// Each gets as far as the curtain. That the mirror then plays is shown by the tests above and below.
test.each([
  ['no adapter', offerNoAdapter, 'offers no WebGPU adapter'],
  ['a refused device', refuseDevices, 'Device refused'],
  ['a device lost at start', loseEveryDeviceAtOnce, 'WebGPU would not start'],
  ['a driver that computes wrongly', spoilCookShader, 'wrong results for cook'],
])('with %s it takes the mirror and WebGL2, and says why', async (_, fault, reason) => {
  const page = await newPage();
  await page.addInitScript(fault);
  // Held back, so that no time goes on a picture.
  await page.route('**/assets/webgl-*.js', () => {});
  const webGlAskedFor = page.waitForRequest('**/assets/webgl-*.js');
  await page.goto(`${origin}${PATH}?backend=gpu&clock=manual`, { waitUntil: 'commit' });
  expect(await page.getByRole('alert').textContent()).toContain(reason);
  await webGlAskedFor;
});

test.each([
  ['left alone takes WebGPU', undefined, 'webgpu'],
  ['keeps to a saved choice of the mirror', 'cpu', 'webgl'],
])('with a graphics card, the page %s', async (_, choice, renderer) => {
  const page = await newPage();
  await page.addInitScript(passForHardware);
  if (choice)
    await page.addInitScript((engine) => (localStorage['toastsim.engine'] = engine), choice);
  const renderers = /assets\/(webgl|webgpu)-.*js/;
  await page.route(renderers, () => {});
  const askedFor = page.waitForRequest(renderers);
  await page.goto(origin + PATH, { waitUntil: 'commit' });
  expect((await askedFor).url()).toContain(`/${renderer}-`);
});

test('with no 3D at all, or with no script, there is a message', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(origin + PATH);
  expect(await page.getByRole('alert').textContent()).toContain('neither WebGPU nor WebGL2');
  refuses = (path) => path.endsWith('.js');
  await page.reload();
  await page.getByText('If nothing comes, reload').waitFor();
});

test('with no adapter, ten minutes without a frame cook a quarter of a second', async () => {
  const page = await newPage();
  await page.addInitScript(offerNoAdapter);
  await page.addInitScript(() => {
    const waiting = [];
    const { requestAnimationFrame: usual } = window;
    window.holdFrames = () => (window.requestAnimationFrame = (frame) => waiting.push(frame));
    window.giveFrame = (ms) => waiting.splice(0).forEach((frame) => frame(performance.now() + ms));
    window.nextFrame = () => new Promise((resolve) => usual(resolve));
  });
  await page.goto(`${origin}${PATH}?day=1`);
  await ready(page);
  const ticks = await page.evaluate(async () => {
    window.holdFrames();
    await window.nextFrame();
    const { tick } = window.toastsim.state();
    window.giveFrame(10 * 60_000);
    return window.toastsim.state().tick - tick;
  });
  expect(ticks).toBe(15);
});
