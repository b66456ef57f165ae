import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { toastsim } from '../support/cli.ts';
import { clickPrompted, gameOpener, promptedSpot } from '../support/game-page.ts';

const open = await gameOpener();
/** A prompt is pinned near the slice's far edge, so that its words cover none of it. */
const PIN_TO_MIDDLE_PIXELS = 65;
const angleOn = async (page) =>
  Number(await page.getByRole('slider', { name: 'Blade angle' }).inputValue());

async function servedReplay(page) {
  await page.step(1);
  await page.keyboard.press('Enter');
  await page.step(10);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save replay' }).click(),
  ]);
  expect(toastsim('verify', await download.path()).status).toBe(0);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function toastBread(page, key) {
  await page.keyboard.press(key);
  await page.step(40);
  await page.keyboard.press('Space');
  await page.step(800);
  await page.keyboard.press('Space');
  await page.step(70);
}

/** Drags down the slice in columns, dipping after every other one. */
async function spreadAround(page, middle) {
  for (const column of [-3, -2, -1, 0, 1, 2, 3]) {
    const x = middle.x + 27 * column;
    const way = column % 2 === 0 ? 1 : -1;
    await page.mouse.move(x, middle.y - 115 * way);
    await page.mouse.down();
    await page.mouse.move(x, middle.y + 115 * way, { steps: 4 });
    await page.mouse.up();
    if (column % 2 === 0) {
      await page.keyboard.press('d');
      await page.step(40);
    }
  }
}

test('day 4 is buttered by dragging on WebGPU, and day 8 is played with the wheel', async () => {
  const butter = await open('day=4&seed=7&clock=manual&backend=gpu');
  await toastBread(butter, '1');
  await clickPrompted(butter, 'Now to the knife');
  await butter.step(120);
  await clickPrompted(butter, 'Dip the knife');
  await butter.step(40);
  const pin = await promptedSpot(butter, 'across it');
  const middle = { x: pin.x, y: pin.y + PIN_TO_MIDDLE_PIXELS };
  await spreadAround(butter, middle);
  expect((await servedReplay(butter)).scorecard.grade).toBe('S');
  await butter.close();

  const marmalade = await open('day=8&seed=7&clock=manual');
  await toastBread(marmalade, '2');
  await marmalade.getByRole('button', { name: 'To the knife' }).click();
  await marmalade.step(120);
  await marmalade.getByRole('button', { name: 'Dip' }).click();
  await marmalade.step(40);
  await marmalade.mouse.move(middle.x, middle.y);
  await marmalade.mouse.wheel(0, 200);
  await expect.poll(() => angleOn(marmalade)).toBe(30);
  await spreadAround(marmalade, middle);
  const { scorecard } = await servedReplay(marmalade);
  expect(scorecard.grade).toBe('S');
  await marmalade.getByText(/^Scatter R = 1\.\d\d/).waitFor();
});

test('the wheel, the keys and the gauge set one angle, and losing the pointer or the focus lifts the blade', async () => {
  const page = await open('day=6&seed=7&clock=manual');
  const roll = (count, deltaY, deltaMode) =>
    page.locator('#stage').evaluate(
      (canvas, wheel) => {
        for (let event = 0; event < wheel.count; event++)
          canvas.dispatchEvent(new WheelEvent('wheel', wheel));
      },
      { count, deltaY, deltaMode },
    );
  const angles = [await angleOn(page)];
  for (const wheel of [
    [1, -100, 0],
    [100, -1, 0],
    [1, -3, 1],
    [100, -0.03, 1],
  ]) {
    await roll(...wheel);
    angles.push(await angleOn(page));
  }
  await page.keyboard.press('e');
  expect([...angles, await angleOn(page)]).toEqual([40, 45, 50, 55, 60, 64]);
  const gauge = await page.getByRole('slider').boundingBox();
  await page.mouse.click(gauge.x + 0.9 * gauge.width, gauge.y + gauge.height / 2);
  expect(await angleOn(page)).toBeGreaterThan(85);

  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await page.mouse.move(420, 220);
  await page.mouse.up();
  await page.mouse.down();
  await page.locator('#stage').dispatchEvent('pointercancel', { pointerId: 1 });
  await page.step(1);
  await page.mouse.up();
  await page.keyboard.down('Space');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.up('Space');

  const { commands } = await servedReplay(page);
  const presses = commands
    .filter(({ command }) => command.type === 'knife.press')
    .map(({ tick, command }) => [tick, command.down]);
  expect(presses).toEqual([
    [0, true],
    [0, false],
    [0, true],
    [0, false],
    [1, true],
    [1, false],
  ]);
  expect(commands.at(-3).command.type).toBe('knife.move');
});

test("the drawer's physics loads on the day before it is needed, and a click takes a piece", async () => {
  const scriptBytes = (page) =>
    page.evaluate(() =>
      Math.max(
        ...performance.getEntriesByType('resource').map(({ decodedBodySize }) => decodedBodySize),
      ),
    );
  const RAPIER_BYTES = 1_500_000;
  expect(await scriptBytes(await open('day=1&clock=manual'))).toBeLessThan(RAPIER_BYTES);
  const page = await open('day=6&seed=7&clock=manual');
  await expect.poll(() => scriptBytes(page), { timeout: 30_000 }).toBeGreaterThan(RAPIER_BYTES);

  await page.keyboard.press('Space');
  await page.step(1);
  await page.keyboard.press('Enter');
  await page.step(1);
  await page.keyboard.press('n');
  await page.getByRole('heading', { name: 'Day 7' }).waitFor();
  await page.keyboard.press('k');
  await page.step(1);
  await page.keyboard.press('c');
  await page.step(180);
  for (let x = 300; x < 560; x += 13) await page.mouse.click(x, 200);
  await page.step(1);
  await page.getByRole('button', { name: 'Dip' }).waitFor();
});
