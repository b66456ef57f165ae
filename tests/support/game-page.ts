import { PNG } from 'pngjs';
import { afterAll, afterEach, expect } from 'vitest';

import { mean } from '../../src/engine/math/scalar.ts';
import { tidied } from '../../src/formats/day.ts';
import { launchChrome } from './browser.ts';
import { servedGame } from './cli.ts';
import { usualPlan } from './cooking.ts';
import { pauseBeforePresses } from './hands.ts';
import { lagIfAsked } from './lagging.ts';

const VIEWPORT = { width: 800, height: 450 };
/** For a page that must be drawn, though no test reads its pixels. */
export const COARSE = { deviceScaleFactor: 0.25 };

/** One browser for a test file. Any error on a page, or any request to another origin, fails the test. */
export async function gameOpener({ keepsPages = false } = {}) {
  const address = await servedGame();
  const browser = await launchChrome();
  const faults = [];
  afterEach(async () => {
    if (!keepsPages) await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  /** With `beside`, it opens as another tab of that page's browser. `unseen` is for a test that never looks at the scene. */
  return async (
    query,
    { withoutWebGpu = false, unseen = false, initScript, beside, ...options } = {},
  ) => {
    const usual = { viewport: VIEWPORT, reducedMotion: 'reduce', serviceWorkers: 'block' };
    const context = beside?.context() ?? (await browser.newContext({ ...usual, ...options }));
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => faults.push(error.stack || error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => !request.url().includes(address) && faults.push(request.url()));
    if (process.env.TOASTSIM_AS_HARDWARE) await page.addInitScript(passForHardware);
    await lagIfAsked(page);
    await pauseBeforePresses(page);
    if (withoutWebGpu) await page.addInitScript(() => delete Navigator.prototype.gpu);
    if (unseen) await page.addInitScript(drawNoScene);
    if (initScript) await page.addInitScript(initScript);
    await page.goto(`${address}?${query}`);
    await page.evaluate(() => window.toastsim.ready);
    return Object.assign(page, {
      step: (ticks) => page.evaluate((count) => window.toastsim.step(count), ticks),
      state: () => page.evaluate(() => window.toastsim.state()),
      hash: () => page.evaluate(() => window.toastsim.hash()),
    });
  };
}

/** In the page. The scene is posed, framed and picked as ever, but WebGL2 is spared its pixels. */
function drawNoScene() {
  const gl = WebGL2RenderingContext.prototype;
  const costly =
    /^(draw(Arrays|Elements)|clear(Buffer|$)|blit|generate|tex(Sub)?Image|buffer(Sub)?Data|uniform|renderbufferStorage)/;
  for (const name of Object.getOwnPropertyNames(gl)) if (costly.test(name)) gl[name] = () => {};
  const shaderSource = Reflect.get(gl, 'shaderSource');
  gl.shaderSource = function (shader) {
    shaderSource.call(this, shader, '#version 300 es\nvoid main() {}');
  };
  // Only under WebGL2. WebGPU refuses to draw on a canvas that is not the size that it was given.
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind === 'webgl2' && !Object.hasOwn(this, 'width')) {
      for (const side of ['width', 'height'])
        Object.defineProperty(this, side, { get: () => 1, set() {} });
    }
    return getContext.call(this, kind, options);
  };
}

/** In the page. The adapter is the same, but it is described as a graphics card is. */
export function passForHardware() {
  const card = {
    vendor: 'card',
    architecture: '',
    device: '',
    description: '',
    isFallbackAdapter: false,
  };
  for (const [name, value] of Object.entries(card)) {
    Object.defineProperty(GPUAdapterInfo.prototype, name, { value });
  }
}

/** Matches this result from a page that chose for itself, which is the GPU where there is a real one. */
export function onEitherBackend(result) {
  return { ...result, backend: expect.stringMatching(/^[cg]pu$/) };
}

/** Where the prompt with these words is pinned: the spot that a player would click. */
export async function promptedSpot(page, words) {
  const pin = page.locator('.pointer', { hasText: words });
  return pin.evaluate(({ style, dataset }) => {
    const pixels = (name) => parseFloat(style.getPropertyValue(name));
    // A button is pinned by its upper edge.
    const down = dataset.ring === 'button' ? pixels('--height') / 2 : 0;
    return { x: pixels('--x'), y: pixels('--y') + down };
  });
}

/**
 * Finds a thing in the picture by the start of its hotspot. Gives a function from a place on it,
 * -1..1 across and down its bounds, to the point of the screen.
 */
export async function spotsOn(page, name) {
  const things = await page.evaluate(() => window.toastsim.things());
  const { x, y, width, height } = things.find(({ hotspot }) => hotspot.startsWith(name));
  return (across = 0, down = 0) => ({
    x: x + (width * (1 + across)) / 2,
    y: y + (height * (1 + down)) / 2,
  });
}

/** Gives the page's day the reference ingredients and gear, for a cook that goes by the clock. */
export async function withUsualFood(page) {
  const number = Number(new URL(page.url()).searchParams.get('day'));
  await dropFile(page, 'usual.json', JSON.stringify(tidied(usualPlan(number).day)));
  await page.step(0);
  return page;
}

export async function clickPrompted(page, words) {
  const { x, y } = await promptedSpot(page, words);
  await page.mouse.click(x, y);
  // Onto the ticket, so that no hint for a thing in the scene covers the next prompt.
  await page.mouse.move(60, 60);
}

/** The mean red, green and blue, 0..255, of a small square of the screen. */
export async function colourAt(page, { x, y }, size = 36) {
  const { data } = PNG.sync.read(
    await page.screenshot({
      clip: { x: x - size / 2, y: y - size / 2, width: size, height: size },
    }),
  );
  return [0, 1, 2].map((channel) => mean([...data].filter((_, at) => at % 4 === channel)));
}

export async function lightnessAt(...square) {
  const [red, green, blue] = await colourAt(...square);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Drops a file on the kitchen, and waits until it has been opened or refused. */
export async function dropFile(page, name, contents) {
  await letGoOfFile(page, name, contents);
  await page.evaluate(() => window.toastsim.hash());
}

export function letGoOfFile(page, name, contents) {
  const drop = (stage, file) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
    stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  };
  return page.locator('#stage').evaluate(drop, { name, bytes: [...Buffer.from(contents)] });
}
