import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { toastsim } from '../support/cli.ts';
import {
  clickPrompted,
  COARSE,
  gameOpener,
  promptedSpot,
  spotsOn,
  withUsualFood,
} from '../support/game-page.ts';

const open = await gameOpener();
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

/** Drags down the slice in columns, dipping after each. */
async function spreadAround(page) {
  const onSlice = await spotsOn(page, 'item:');
  for (const column of [-3, -2, -1, 0, 1, 2, 3]) {
    const way = column % 2 === 0 ? 1 : -1;
    const [from, to] = [-way, way].map((end) => onSlice(0.27 * column, 1.05 * end));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await page.keyboard.press('d');
    await page.step(40);
  }
}

/** A piece of rind in each bite. */
async function tapAround(page) {
  const onSlice = await spotsOn(page, 'item:');
  const bites = [-0.7, -0.25, 0.25, 0.7];
  for (const across of bites) {
    await page.keyboard.press('d');
    await page.step(40);
    for (const { x, y } of bites.map((up) => onSlice(across, up))) await page.mouse.click(x, y);
    await page.step(2);
  }
}

test('day 4 is buttered by dragging on WebGPU, and day 8 is played with the wheel', async () => {
  const butter = await withUsualFood(await open('day=4&clock=manual&backend=gpu', COARSE));
  await toastBread(butter, '1');
  await clickPrompted(butter, 'Now to the knife');
  await butter.step(120);
  await clickPrompted(butter, 'Dip the knife');
  await butter.step(40);
  await butter.getByRole('slider', { name: 'Blade angle' }).fill('28');
  await butter.getByRole('slider', { name: 'Blade angle' }).blur();
  await spreadAround(butter);
  expect((await servedReplay(butter)).scorecard.grade).toBe('S');
  await butter.close();

  const marmalade = await withUsualFood(await open('day=8&clock=manual', { unseen: true }));
  await toastBread(marmalade, '2');
  await marmalade.getByRole('button', { name: 'To the knife' }).click();
  await marmalade.step(120);
  await marmalade.getByRole('button', { name: 'Dip' }).click();
  await marmalade.step(40);
  const middle = (await spotsOn(marmalade, 'item:'))();
  await marmalade.mouse.move(middle.x, middle.y);
  await marmalade.mouse.wheel(0, -200);
  await expect.poll(() => angleOn(marmalade)).toBe(50);
  await spreadAround(marmalade);
  await tapAround(marmalade);
  const { scorecard } = await servedReplay(marmalade);
  expect(scorecard.grade).toBe('S');
  await marmalade.getByRole('button', { name: 'Marks' }).click();
  await marmalade.getByText(/^Scatter R = 1\.\d\d/).waitFor();
});

test('the wheel, the keys and the gauge set one angle, and losing the pointer or the focus lifts the blade', async () => {
  const page = await open('day=6&seed=7&clock=manual', { unseen: true });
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
  expect(await scriptBytes(await open('day=1&clock=manual', { unseen: true }))).toBeLessThan(
    RAPIER_BYTES,
  );
  const page = await open('day=6&seed=7&clock=manual');
  await expect.poll(() => scriptBytes(page)).toBeGreaterThan(RAPIER_BYTES);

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
  const ring = await promptedSpot(page, 'Rummage');
  const things = await page.evaluate(() => window.toastsim.things());
  const depths = things.filter(({ hotspot }) => hotspot.startsWith('cutlery:')).map(({ y }) => y);
  expect(ring.y).toBeGreaterThan(Math.min(...depths));
  expect(ring.y).toBeLessThan(Math.max(...depths));
  const piece = (await spotsOn(page, 'cutlery:'))();
  await page.mouse.click(piece.x, piece.y);
  await page.step(1);
  await page.getByRole('button', { name: 'Dip', disabled: false }).waitFor();
});
