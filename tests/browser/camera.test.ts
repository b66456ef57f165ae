import { expect, test } from 'vitest';

import { secondsToTicks } from '../../src/sim/clock.ts';
import { gameOpener } from '../support/game-page.ts';
import { rakedCoals, toSide } from '../support/grilling.ts';
import { PAINT_NOTHING } from '../support/touring.ts';

const open = await gameOpener();
const PHONE = { viewport: { width: 360, height: 640 }, unseen: true, initScript: PAINT_NOTHING };

const thingsOn = (page) => page.evaluate(() => window.toastsim.things());

test('the ticket folds at the first touch, and the food stays put until it is let go', async () => {
  const page = await open('day=23&seed=324&clock=manual&backend=cpu', PHONE);
  async function dish() {
    await page.step(10);
    await page.step(10);
    return (await thingsOn(page)).find(({ hotspot }) => hotspot.startsWith('item:'));
  }
  const before = await dish();
  await page.mouse.move(before.at.x, before.at.y);
  await page.mouse.down();
  await page.step(1);
  await page.locator('.ticket[data-folded=true]').waitFor();
  expect(await dish()).toEqual(before);
  await page.mouse.up();
  expect((await dish()).y).toBeLessThan(before.y);
});

test('the fan is in the picture when the coals are to be fanned', async () => {
  const page = await open('day=15&seed=315&clock=manual&backend=cpu', PHONE);
  for (const step of [...rakedCoals, toSide('right')].flat()) {
    if (typeof step === 'number') await page.step(secondsToTicks(step));
    else await page.evaluate((command) => window.toastsim.send(command), step);
  }
  const prompt = page.locator('.pointer', { hasText: 'Fan them' });
  for (let waits = 0; waits < 30 && (await prompt.count()) === 0; waits++) await page.step(120);
  expect(await prompt.getAttribute('data-ring')).not.toBe('button');
  const { x, width } = (await thingsOn(page)).find(({ hotspot }) => hotspot === 'fan');
  expect(x + 0.8 * width).toBeLessThan(PHONE.viewport.width);
});
