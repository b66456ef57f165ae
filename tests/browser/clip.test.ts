import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { linkTo } from '../../src/formats/link/link.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { COARSE, colourAt, gameOpener } from '../support/game-page.ts';
import { framesAt, readVideo } from '../support/video.ts';

const open = await gameOpener();
const { replay } = await play(planFor(1, 7), 'careful', mirror());

const SIDE = 180;
const button = (page, name) => page.getByRole('button', { name });
const saved = async (page) =>
  (await Promise.all([page.waitForEvent('download'), button(page, 'Save clip').click()]))[0];
const startFilming = async (page) => {
  await button(page, 'Save clip').click();
  await page.waitForFunction(() => document.querySelector('.share progress')?.value > 0.1);
};

const distance = (first, second) => mean(first.map((each, at) => Math.abs(each - second[at])));
/** The green pixels in the lower right quarter, where a good grade is stamped. */
const stampInk = (frame) =>
  frame.filter(
    ([red, green, blue], at) =>
      at % SIDE > 0.75 * SIDE && at / SIDE > 0.7 * SIDE && green > Math.max(red, blue) + 15,
  ).length;

test('a clip of the player’s own cook shows it browning and ends on the stamp, and changes nothing', async () => {
  const page = await open('day=1&seed=7&clock=manual', COARSE);
  let downloads = 0;
  page.on('download', () => downloads++);
  await page.evaluate(async ({ commands }) => {
    const { toastsim } = window;
    for (const { tick, command } of commands) {
      const wait = tick - toastsim.state().tick;
      if (wait > 0) await toastsim.step(wait);
      toastsim.send(command);
    }
    await toastsim.step(1);
  }, replay);
  await page.getByRole('img', { name: /Grade [SA]/ }).waitFor();
  const everything = async () => ({
    hash: await page.hash(),
    state: await page.state(),
    card: await page.locator('.scorecard :is(header, blockquote, footer)').allTextContents(),
    page: await page.evaluate(() => {
      const { width, height } = document.querySelector('#stage');
      return [location.href, history.length, JSON.stringify(localStorage), width, height];
    }),
  });
  const { x, y, width, height } = await page.locator('.clear-area').boundingBox();
  const toast = () => colourAt(page, { x: x + width / 2, y: y + 0.4 * height });
  const [before, toastBefore] = [await everything(), await toast()];

  // It is stopped while the kitchen holds raw bread, which the page must not show.
  await startFilming(page);
  expect(distance(await toast(), toastBefore)).toBeLessThan(8);
  await button(page, 'Stop clip').click();
  expect(await everything()).toEqual(before);
  expect(distance(await toast(), toastBefore)).toBeLessThan(8);

  const video = await readVideo(await saved(page));
  await page.getByText('The clip is saved.').waitFor();
  expect(await everything()).toEqual(before);
  expect(video.name).toMatch(/^toastsim-day-1-seed-7\.(mp4|webm)$/);
  expect(video.seconds).toBeCloseTo(10, 1);
  expect(video.frames).toBeGreaterThanOrEqual(200);
  const [pale, golden, unstamped, last] = await framesAt(page, video, [2, 5.5, 8, 9.99], SIDE);
  const blueOfSlice = (frame) =>
    mean(
      frame
        .slice((SIDE * SIDE) / 2 + SIDE / 3)
        .slice(0, SIDE / 6)
        .map(([, , blue]) => blue),
    );
  expect(blueOfSlice(golden)).toBeLessThan(blueOfSlice(pale) - 30);
  expect(distance(golden.flat(), unstamped.flat())).toBeGreaterThan(30);
  expect(stampInk(unstamped)).toBe(0);
  expect(stampInk(last)).toBeGreaterThan(80);

  await startFilming(page);
  await button(page, 'Next day').click();
  await page.getByRole('heading', { name: 'Day 2' }).waitFor();
  expect((await everything()).page.slice(-2)).toEqual(before.page.slice(-2));
  expect([downloads, await page.locator('.still').count()]).toEqual([1, 0]);
});

/** In the page. The encoder claims every codec, but fails at those that `window.broken` matches. */
function withBrokenCodecs() {
  const configure = Reflect.get(VideoEncoder.prototype, 'configure');
  VideoEncoder.prototype.configure = function (config) {
    if (window.broken.test(config.codec)) throw new DOMException('no', 'NotSupportedError');
    configure.call(this, config);
  };
}

test('a replay’s clip is WebM without H.264, and with no codec the card says so', async () => {
  const link = (await linkTo(replay, '')).replace('#', '%23');
  const page = await open(`clock=manual${link}`, { unseen: true, initScript: withBrokenCodecs });
  await button(page, 'Verdict').click();
  await page.evaluate(() => (window.broken = /./));
  await button(page, 'Save clip').click();
  await page.getByText('No clip was made: this browser cannot encode video.').waitFor();

  await page.evaluate(() => (window.broken = /^avc/));
  const video = await readVideo(await saved(page));
  expect(video.name).toBe('toastsim-day-1-seed-7.webm');
  expect(video.seconds).toBeCloseTo(10, 1);
  expect(video.type).toContain('video/webm');
  expect(await page.hash()).toBe(replay.hash);
  expect(await page.locator('.standing b').textContent()).toBe('Verified');

  await page.evaluate(() => delete window.VideoEncoder);
  await button(page, /^Play/).click();
  await button(page, 'Save replay').waitFor({ state: 'detached' });
  await button(page, 'Verdict').click();
  await button(page, 'Save replay').waitFor();
  expect(await button(page, 'Save clip').count()).toBe(0);
});
