import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { linkTo } from '../../src/formats/link/link.ts';
import { overlaps } from '../support/access.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { colourAt, gameOpener, lightnessAt } from '../support/game-page.ts';
import { plugInPad } from '../support/hands.ts';

const open = await gameOpener();
const { replay, result } = await play(planFor(3, 5), 'careless', mirror());
const SCREENS = [
  { width: 844, height: 390 },
  { width: 360, height: 540 },
  { width: 427, height: 240 },
];
const LEAST_PLATE_PIXELS = 110;

/** Where the parts rest. A pressed button dips, and a browser keeps it down for a while after a tap. */
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.map((each) => {
      if (each.matches('button')) each.style.translate = 'none';
      return each.getBoundingClientRect().toJSON();
    }),
  );

/** The parts that are off the screen, under something, too small to press, or too small for their words. */
const unusable = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.flatMap((each) => {
      const { x, y, width, height, right, bottom } = each.getBoundingClientRect();
      const isOnTop = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const isWhole = Math.min(x, y, innerWidth - right, innerHeight - bottom) >= 0;
      const fits =
        Math.round(Math.min(width, height)) >= 44 && each.scrollWidth <= each.clientWidth;
      return isOnTop && isWhole && fits ? [] : each.outerHTML;
    }),
  );

const isInSheet = (part) =>
  part.evaluate((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function expectMarksInReach(page, toggle) {
  const buttons = await boxesOf(page, '.scorecard footer button');
  expect(await page.locator('.criterion').count()).toBe(0);
  await toggle();
  await page.locator('.marks').waitFor();
  expect(await isInSheet(page.locator('.criterion .mark').first())).toBe(true);
  expect(await boxesOf(page, '.scorecard footer button')).toEqual(buttons);
  expect(await unusable(page, '.scorecard footer button')).toEqual([]);
  expect(await overlaps(page)).toEqual([]);

  const [[plate], [card]] = await Promise.all(
    ['.clear-area', '.scorecard'].map((each) => boxesOf(page, each)),
  );
  expect(Math.min(plate.width, plate.height)).toBeGreaterThan(LEAST_PLATE_PIXELS);
  expect(plate.right <= card.left + 1 || plate.bottom <= card.top + 1).toBe(true);

  const last = page.getByRole('button', { name: 'Save replay' });
  for (let presses = 0; presses < 30 && !(await isInSheet(last)); presses++)
    await page.keyboard.press('PageDown');
  expect(await isInSheet(last)).toBe(true);
  await toggle();
  await page.locator('.marks').waitFor({ state: 'detached' });
}

test('with the largest text on small screens, a replay is watched and challenged, and its marks are read', async () => {
  const link = (await linkTo(replay, '')).replace('#', '%23');
  const page = await open(`clock=manual${link}`, {
    viewport: SCREENS[2],
    hasTouch: true,
    unseen: true,
  });
  const button = (name) => page.getByRole('button', { name, exact: true });
  await button('Menu').click();
  await button('Settings').click();
  await page.getByLabel('Text').selectOption({ index: 2 });
  expect(await unusable(page, '.book :is(nav, header) button')).toEqual([]);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const [on, off] = [page.getByLabel('Captions'), page.getByLabel('s notes')];
  const lightOf = async (control) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    return lightnessAt(page, { x: x + width / 2, y: y + height / 2 });
  };
  expect(Math.abs((await lightOf(on)) - (await lightOf(off)))).toBeGreaterThan(20);
  await page.emulateMedia({ forcedColors: 'none' });
  await page.keyboard.press('Escape');

  for (const screen of SCREENS.slice(1)) {
    await page.setViewportSize(screen);
    expect(await unusable(page, '.viewer :is(button, input, select)')).toEqual([]);
    expect((await boxesOf(page, '.viewer'))[0].height).toBeLessThan(0.3 * screen.height);
    expect(await overlaps(page)).toEqual([]);
  }

  const theirs = result.score.toFixed(1);
  await button('Beat it').click();
  await page.locator('.ticket', { hasText: `To beat: ${theirs}` }).waitFor();

  await page.setViewportSize(SCREENS[1]);
  const [chip] = await boxesOf(page, '.swatch .wanted');
  const chipColour = () =>
    colourAt(page, { x: chip.x + chip.width / 2, y: chip.y + chip.height / 2 }, 6);
  const usual = await chipColour();
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  expect(await chipColour()).toEqual(usual);
  const edgeOf = (each) => parseFloat(getComputedStyle(each).borderTopWidth);
  expect(await button('Menu').evaluate(edgeOf)).toBeGreaterThan(0);
  await page.emulateMedia({ forcedColors: 'none' });

  await page.evaluate(async (commands) => {
    for (const { tick, command } of commands) {
      const ticks = tick - window.toastsim.state().tick;
      if (ticks > 0) await window.toastsim.step(ticks);
      window.toastsim.send(command);
    }
  }, replay.commands);
  await page.step(replay.ticks);
  await page.getByText(`Level with their ${theirs}`).waitFor();
  await page.reload();
  await page.getByText(`Level with their ${theirs}`).waitFor();
  await page.locator('.curtain').waitFor({ state: 'detached' });
  expect(await page.locator('.scorecard .advice').textContent()).toBe(
    result.criteria.find(({ advice }) => advice).advice,
  );

  const toggles = [
    () => button('Marks').click(),
    () => button('Marks').tap(),
    () => page.keyboard.press('m'),
  ];
  for (const [index, screen] of SCREENS.entries()) {
    await page.setViewportSize(screen);
    await expectMarksInReach(page, toggles[index]);
  }

  const pad = await plugInPad(page);
  await pad.press('down');
  await pad.ringOn(button('Marks'));
  await pad.press('A');
  await page.locator('.marks').waitFor();

  await page.keyboard.press('r');
  await page.locator('.ticket', { hasText: `To beat: ${theirs}` }).waitFor();
});
