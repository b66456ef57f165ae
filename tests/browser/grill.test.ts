import { expect, test } from 'vitest';

import {
  clickPrompted,
  colourAt,
  gameOpener,
  spotsOn,
  withUsualFood,
} from '../support/game-page.ts';

const open = await gameOpener();

/** Across and down the grate, -1..1. */
const STROKES = [
  [
    [0.97, 0.05],
    [-0.08, 0.05],
  ],
  [
    [0.78, -0.6],
    [-0.08, -0.6],
  ],
  [
    [0.85, 0.7],
    [-0.08, 0.7],
  ],
];
const HOT_SIDE = [-0.53, 0.1];
const COOL_SIDE = [0.53, 0.1];

test('day 15 is played by mouse: light, pour, rake, sear, pull and serve', async () => {
  const page = await withUsualFood(await open('day=15&clock=manual'));
  const press = (name) => page.getByRole('button', { name }).click();
  await clickPrompted(page, 'Light the chimney');
  await press('Windbreak up');
  await page.step(420);
  await clickPrompted(page, 'Pour the coals');
  await page.step(90);

  await page.getByText('Drag all the coals').waitFor();
  const onGrate = await spotsOn(page, 'slot:grill.grate');
  async function drag(from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  }
  for (const [from, to] of STROKES) await drag(onGrate(...from), onGrate(...to));
  await page.mouse.move(60, 60);
  await page.step(180);
  await page.getByText(/over the fire/i).waitFor();
  async function glowAt(side) {
    const [red, , blue] = await colourAt(page, onGrate(...side), 50);
    return red - blue;
  }
  expect(await glowAt(HOT_SIDE)).toBeGreaterThan(1.5 * (await glowAt(COOL_SIDE)));

  await drag((await spotsOn(page, 'item:'))(), onGrate(...HOT_SIDE));
  await page.step(1);
  await page.getByRole('button', { name: 'Turn all', disabled: false }).waitFor();
  await press('All to the left');
  for (let turns = 3; turns > 0; turns--) {
    await page.step(280);
    await press('Turn all');
  }
  await page.step(240);
  await press('All to the right');
  await press('Lid on');
  await page.step(1080);
  await clickPrompted(page, /Lift the lid|Lid off/);
  await page.step(30);
  await press('Take all off');
  await page.step(30);
  await clickPrompted(page, 'Ring the bell');
  await page.step(10);

  const { result } = await page.state();
  expect(result.grade).toBe('S');
});
