// A browser whose optional services are absent, throw or hang, and a keyboard and a pad of other kinds.
import { expect, test } from 'vitest';

import { readLink } from '../../src/formats/link/link.ts';
import { gameOpener } from '../support/game-page.ts';

const open = await gameOpener();

function beUnkind() {
  const hang = () => new Promise(() => {});
  const refuse = () => {
    throw new DOMException('Not allowed', 'SecurityError');
  };
  GPU.prototype.requestAdapter = FontFaceSet.prototype.load = hang;
  window.AudioContext = History.prototype.replaceState = History.prototype.pushState = refuse;
  Navigator.prototype.getGamepads = Element.prototype.setPointerCapture = refuse;
  HTMLCanvasElement.prototype.toDataURL = Performance.prototype.getEntriesByType = refuse;
  for (const name of ['storage', 'serviceWorker']) delete Navigator.prototype[name];

  window.locksHeld = 0;
  WakeLock.prototype.request = async () => {
    window.locksHeld++;
    return { release: async () => (window.locksHeld -= 1) };
  };
  // Safari's rule: only within the click itself.
  Clipboard.prototype.writeText = async (text) => {
    if (window.event?.type !== 'click') refuse();
    window.copied = text;
  };
  const { drawElements } = WebGL2RenderingContext.prototype;
  window.draws = 0;
  WebGL2RenderingContext.prototype.drawElements = function (...values) {
    window.draws++;
    drawElements.apply(this, values);
  };
}

/** In the page: the draw calls of the next ten frames. */
async function drawsInTenFrames() {
  const before = window.draws;
  for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  return window.draws - before;
}

const keyDown = (page, code, key) =>
  page.evaluate((named) => void dispatchEvent(new KeyboardEvent('keydown', named)), { code, key });

test('the game opens, rests, keeps the screen awake, and copies its link', async () => {
  const page = await open('day=6', { initScript: beUnkind, unseen: true });
  const draws = () => page.evaluate(drawsInTenFrames);
  const locksHeld = () => page.evaluate(() => window.locksHeld);
  const bladeAngle = () => page.locator('.gauge input').inputValue();
  await expect.poll(draws).toBe(0);
  expect(await locksHeld()).toBe(0);

  const angle = await bladeAngle();
  await keyDown(page, 'KeyE', 'у');
  expect(await draws()).toBeGreaterThan(0);
  await expect.poll(bladeAngle).not.toBe(angle);
  expect(await locksHeld()).toBe(1);

  // The context menu takes the release of a key that is held.
  await keyDown(page, 'Space', ' ');
  await page.locator('.ticket').dispatchEvent('contextmenu');
  await page.mouse.click(400, 200);

  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { mapping: '', axes: [], buttons: [] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await page.getByRole('alert').filter({ hasText: 'gamepad’s layout' }).getByRole('button').click();

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  expect(await page.getByRole('dialog').textContent()).toContain('no answer came');
  expect(await locksHeld()).toBe(0);
  await page.mouse.click(1, 1);
  // A press that came before the link could not copy it.
  const packing = new Promise((resolve) => void page.route('**/assets/link-*', resolve));
  await page.getByRole('button', { name: 'Serve' }).click();
  expect(await page.getByRole('button', { name: 'Copy link' }).isDisabled()).toBe(true);
  await (await packing).continue();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByText('Copied.').waitFor();
  const { commands } = await readLink(await page.evaluate(() => window.copied));
  const presses = commands.filter(({ command }) => command.type === 'knife.press');
  expect(presses.map(({ command }) => command.down)).toEqual([true, false, true, false]);
  expect(await locksHeld()).toBe(0);
});
