import { expect, test } from 'vitest';

import { accessFaults } from '../support/access.ts';
import { gameOpener, promptedSpot, spotsOn, withUsualFood } from '../support/game-page.ts';
import { fingerOn, holdKeys, plugInPad, pressKeys, tabTo } from '../support/hands.ts';

const open = await gameOpener();
const UPRIGHT = { viewport: { width: 360, height: 640 }, hasTouch: true, unseen: true };
const SIDEWAYS = { viewport: { width: 640, height: 360 }, hasTouch: true, unseen: true };

const times = (count, key) => Array(count).fill(key);
const hintOn = (page) => page.locator('.pointer small').textContent();

async function tapButtons(page, ...names) {
  for (const name of names) {
    const button = page.getByRole('button', { name, exact: true });
    const fold = page.locator('[data-folds]');
    if ((await button.count()) === 0 && (await fold.count()) > 0) await fold.tap();
    await button.tap();
  }
}

async function gradeOf(page) {
  await page.step(2);
  return (await page.state()).result?.grade;
}

async function tryAgain(page) {
  await page.keyboard.press('r');
  await page.getByRole('group', { name: 'What you can do' }).waitFor();
}

test('on an upright phone, day 4 is buttered by touch, and again by keys alone', async () => {
  const page = await withUsualFood(await open('day=4&clock=manual', UPRIGHT));
  const drag = await fingerOn(page);
  await tapButtons(page, 'White');
  await page.step(40);
  await tapButtons(page, 'Lever down');
  await page.step(800);
  await tapButtons(page, 'Pop it');
  await page.step(70);
  await tapButtons(page, 'To the knife');
  await page.step(1);
  await tapButtons(page, 'Dip');
  await page.getByRole('slider', { name: 'Blade angle' }).fill('33');
  await page.step(120);
  expect(await hintOn(page)).toBe('Hold and drag');
  expect(await page.locator('kbd').count()).toBe(0);
  expect(await accessFaults(page)).toEqual([]);
  const onSlice = await spotsOn(page, 'item:');
  for (const column of [-0.69, -0.23, 0.23, 0.69]) {
    const corner = (across, down) => onSlice(column + across, down);
    await drag(corner(-0.11, 1.05), corner(-0.11, -1.05), corner(0.11, -1.05), corner(0.11, 1.05));
    await tapButtons(page, 'Dip');
    await page.step(40);
  }
  await tapButtons(page, 'Serve');
  expect(await gradeOf(page)).toBe('S');
  expect(await accessFaults(page)).toEqual([]);

  await tryAgain(page);
  for (const [keys, ticks] of [
    ['1', 40],
    ['Space', 800],
    ['Space', 70],
    ['k', 1],
    ['d', 40],
  ]) {
    await pressKeys(page, keys);
    await page.step(ticks);
  }
  await pressKeys(page, times(2, 'q'));
  await page.step(1);
  expect(await hintOn(page)).toBe('Hold Space + ←↑↓→');
  await pressKeys(page, times(5, 'ArrowLeft'), times(10, 'ArrowDown'));
  for (const way of ['ArrowUp', 'ArrowDown', 'ArrowUp', 'ArrowDown', 'ArrowUp', 'ArrowDown']) {
    await holdKeys(page, ['Space', way], 60);
    await pressKeys(page, times(6, 'ArrowLeft'));
    if (way === 'ArrowUp') continue;
    await pressKeys(page, 'd');
    await page.step(40);
  }
  await pressKeys(page, 'Enter');
  expect(await gradeOf(page)).toBe('S');
});

test('on a sideways phone, day 16 is seared by touch, and again by keys alone, one of them changed', async () => {
  const page = await withUsualFood(await open('day=16&clock=manual', SIDEWAYS));
  const drag = await fingerOn(page);
  const dial = await promptedSpot(page, 'Light it');
  await drag(dial, { x: dial.x + 80, y: dial.y - 74 });
  await tapButtons(page, 'Butter');
  await page.step(500);
  await tapButtons(page, 'Put it in');
  await page.step(400);
  await tapButtons(page, 'Flip');
  await page.step(290);
  expect(await accessFaults(page)).toEqual([]);
  const steak = await promptedSpot(page, 'spitting fat');
  await drag(steak, { x: steak.x + 25, y: steak.y });
  await page.step(60);
  await tapButtons(page, 'Baste');
  await page.step(180);
  await tapButtons(page, 'Take out');
  await page.step(60);
  await tapButtons(page, 'Serve');
  expect(await gradeOf(page)).toBe('S');

  await pressKeys(page, 'Escape');
  for (const name of ['Settings', 'Change the keys', 'Flip, toss']) await tabTo(page, name);
  await pressKeys(page, 'b');
  await page.getByText(/^Flip, toss.*: B\. Butter, put back.*: F\.$/).waitFor();
  expect(await accessFaults(page)).toEqual([]);
  await pressKeys(page, 'Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await tryAgain(page);
  await pressKeys(page, times(7, 'ArrowRight'), 'f');
  await page.step(500);
  await pressKeys(page, 'Space');
  await page.step(400);
  expect(await hintOn(page)).toBe('Press B');
  await pressKeys(page, 'b');
  await page.step(290);
  await holdKeys(page, ['Shift', 'ArrowLeft'], 60);
  await pressKeys(page, 's');
  await page.step(180);
  await pressKeys(page, 'Space');
  await page.step(60);
  await pressKeys(page, 'Enter');
  expect(await gradeOf(page)).toBe('S');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toMatch(/keys\W+b\W+f\W+f\W+b/);
});

test('a key pressed just as the menu has closed reaches the kitchen', async () => {
  const page = await open('day=1&seed=7&clock=manual', { unseen: true });
  await pressKeys(page, 'Escape');
  await page.getByRole('dialog').waitFor();
  // In one task, since a real key falls into the frame after the closing only by luck.
  await page.getByRole('dialog').evaluate((dialog) => {
    const focused = document.activeElement;
    dialog.close();
    focused.dispatchEvent(new KeyboardEvent('keydown', { key: '1', bubbles: true }));
  });
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.step(40);
  expect(await page.getByRole('button', { name: 'Lever down' }).count()).toBe(1);
});

test('a gamepad plays day 1 and works every page of the menu, and the torch in the free kitchen', async () => {
  const page = await open('day=1&seed=7&clock=manual', UPRIGHT);
  const pad = await plugInPad(page);
  // The first press only shows the ring, which is over the button that unfolds the breads.
  await pad.press('A', 'down', 'A');
  await page.step(40);
  await pad.press('A', 'RB');
  await page.step(60);
  expect(await hintOn(page)).toBe('Press X');
  await pad.press('X');
  await page.step(760);
  await pad.press('X');
  await page.step(90);
  await pad.press('A');
  expect(await gradeOf(page)).toBe('S');

  await pad.press('Start');
  await page.getByRole('dialog').waitFor();
  for (const name of ['Calendar', 'Shop', 'Settings', 'Orders', 'Free kitchen']) {
    await pad.ringTo(name, 'RB');
    expect(await accessFaults(page), name).toEqual([]);
  }
  await pad.ringTo('Carry on', 'up');
  await pad.press('down', 'down', 'right', 'right');
  await pad.ringOn(page.getByRole('group', { name: 'Hob' }).getByLabel('Induction'));
  await pad.press('A');
  await pad.ringTo('Start cooking', 'down');
  await pad.press('A');
  await page.getByRole('heading', { name: 'The pantry' }).waitFor();
  await page.evaluate(() =>
    window.toastsim.send({ type: 'take', food: 'brulee', to: 'torch.stand' }),
  );
  await page.step(60);
  await page.getByRole('button', { name: 'Thermal view' }).click();

  const glass = async () => parseFloat(await page.locator('.thermal dd').first().textContent());
  await page.step(1);
  const cold = await glass();
  await pad.hold(['RT'], [0.5, 0, 0, 0]);
  await page.step(90);
  await pad.hold([]);
  await expect.poll(glass).toBeGreaterThan(cold);
  expect(await accessFaults(page)).toEqual([]);
});
