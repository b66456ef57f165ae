import { expect, test } from 'vitest';

import { clickPrompted, colourAt, gameOpener, promptedSpot } from '../support/game-page.ts';

const open = await gameOpener();

/** In pixels from the middle of the grate, while the board is in the picture. */
const STROKES = [
  [
    { x: 145, y: 0 },
    { x: -10, y: 0 },
  ],
  [
    { x: 110, y: -70 },
    { x: -10, y: -70 },
  ],
  [
    { x: 135, y: 85 },
    { x: -10, y: 85 },
  ],
];
const HOT_SIDE = { x: -75, y: 10 };
const COOL_SIDE = { x: 75, y: 10 };
const ON_THE_BOARD = { x: -290, y: 70 };

test('day 15 is played by mouse: light, pour, rake, sear, pull and serve', async () => {
  const page = await open('day=15&seed=1&clock=manual');
  const press = (name) => page.getByRole('button', { name }).click();
  await clickPrompted(page, 'Light the chimney');
  await press('Windbreak up');
  await page.step(420);
  // The words take a click, as well as the thing that they point at.
  await page.getByText('Pour them').click();
  await page.mouse.move(60, 60);
  await page.step(90);

  const middle = await promptedSpot(page, 'Drag the coals');
  const at = ({ x, y }) => ({ x: middle.x + x, y: middle.y + y });
  async function drag(from, to) {
    await page.mouse.move(at(from).x, at(from).y);
    await page.mouse.down();
    await page.mouse.move(at(to).x, at(to).y, { steps: 2 });
    await page.mouse.up();
  }
  for (const [from, to] of STROKES) await drag(from, to);
  await page.mouse.move(60, 60);
  await page.step(180);
  await page.getByText('Put them over the fire').waitFor();
  async function glowAt(side) {
    const [red, , blue] = await colourAt(page, at(side), 60);
    return red - blue;
  }
  expect(await glowAt(HOT_SIDE)).toBeGreaterThan(1.5 * (await glowAt(COOL_SIDE)));

  await drag(ON_THE_BOARD, HOT_SIDE);
  await page.step(1);
  await page.getByRole('button', { name: 'Turn all' }).waitFor();
  await press('All to the left');
  for (let turns = 3; turns > 0; turns--) {
    await page.step(280);
    await press('Turn all');
  }
  await page.step(240);
  await press('All to the right');
  await press('Lid on');
  await page.step(1080);
  await clickPrompted(page, 'Lift it');
  await page.step(30);
  await press('Take all off');
  await page.step(30);
  await clickPrompted(page, 'Ring the bell');
  await page.step(10);

  const { result } = await page.state();
  expect(result.grade).toBe('S');
});
