import { expect, test } from 'vitest';

import { toastsim } from '../support/cli.ts';
import {
  clickPrompted,
  COARSE,
  gameOpener,
  promptedSpot,
  withUsualFood,
} from '../support/game-page.ts';

const open = await gameOpener();

test('day 16 is played by pointer and keys on WebGPU, and the recording verifies in Node', async () => {
  const page = await withUsualFood(await open('day=16&clock=manual&backend=gpu', COARSE));
  const dial = await promptedSpot(page, 'Light it');
  await page.mouse.move(dial.x, dial.y);
  await page.mouse.down();
  await page.mouse.move(dial.x + 80, dial.y - 74, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(60, 60);
  await page.step(1);
  await page.getByText('Heat 7').waitFor();
  await clickPrompted(page, 'Put the butter in');
  await page.step(500);
  await page.getByText('[The butter foams and chatters]').waitFor();
  await clickPrompted(page, 'In it goes');

  await page.step(400);
  await page.keyboard.press('f');
  await page.step(290);
  await page.getByText('[Fat spits in one spot]').waitFor();
  await page.keyboard.press('m');
  await page.step(60);
  await page.getByText('A smell of hazelnuts').waitFor();
  await page.getByRole('button', { name: 'Baste' }).click();
  await page.step(180);
  await page.keyboard.press('Space');
  await page.step(60);
  await clickPrompted(page, 'Ring the bell');
  await page.step(10);

  const { result } = await page.state();
  expect(result.grade).toBe('S');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save replay' }).click(),
  ]);
  expect(toastsim('verify', await download.path(), '--json').json()).toEqual({
    ...result,
    backend: 'cpu',
  });
});
