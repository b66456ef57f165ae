import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { afterAll, afterEach, expect } from 'vitest';

import { countDraws } from '../shots/scene-cost.ts';
import { compiledKernels } from '../../src/app/build/compiled-kernels.ts';
import project from '../../vite.config.ts';
import { launchChrome } from '../support/browser.ts';

export const SIZE = { width: 400, height: 260 };
const FOLDER = 'test-results/pictures';

/** Gives every quality the amount that a sitting chooses for it, and otherwise none. */
const CHOSEN_DRAWS = {
  name: 'chosen-draws',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('src/sim/variation.ts')) return null;
    const chosen =
      'export const drawsFrom = () => (purpose) => window.studio?.draws[purpose] ?? 0;';
    return `${code.replace('export function drawsFrom', 'function seededDraws')}\n${chosen}`;
  },
};

async function studioScript() {
  const lib = { entry: 'tests/render/studio.ts', formats: ['iife'], name: 'bundle' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: project({ command: 'build' }).resolve,
    plugins: [compiledKernels(), CHOSEN_DRAWS],
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}

/** A page for each renderer. A shader that either refuses fails the test. With `onMirror`, both draw a mirror. */
export async function openStudios({ onMirror = false } = {}) {
  const [content, browser] = await Promise.all([studioScript(), launchChrome()]);
  const faults = [];
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser.close());
  mkdirSync(FOLDER, { recursive: true });

  async function studio(backend, renderer) {
    const page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.goto(new URL('studio.html', import.meta.url).href);
    await page.addScriptTag({ content });
    const engine = await page.evaluate(
      (asked) => window.studio.open(...asked),
      [backend, SIZE, onMirror],
    );
    if (!engine.startsWith(renderer)) throw new Error(`${engine} draws, and not ${renderer}.`);
    await page.evaluate(countDraws);

    return async (name, sitting) => {
      await page.evaluate(() => (window.heaviestFrame = { drawCalls: 0, triangles: 0 }));
      const taken = await page.evaluate((asked) => window.studio.photograph(asked), sitting);
      const pictures = taken.map((text) => Buffer.from(text, 'base64'));
      const strip = { ...SIZE, height: SIZE.height * taken.length, data: Buffer.concat(pictures) };
      writeFileSync(`${FOLDER}/${name} ${renderer}.png`, PNG.sync.write(strip));
      return { pictures, cost: await page.evaluate(() => window.heaviestFrame) };
    };
  }

  const studios = await Promise.all([studio('cpu', 'WebGL2'), studio('gpu', 'WebGPU')]);
  return async (name, sitting, { inBoth = true } = {}) => {
    const used = inBoth ? studios : studios.slice(0, 1);
    const [webGl, webGpu] = await Promise.all(used.map((take) => take(name, sitting)));
    return { webGl: webGl.pictures, webGpu: webGpu?.pictures, cost: webGl.cost };
  };
}
