// The open kitchen, by real input. It is slow to open, so one page goes through it all.
import { expect, test } from 'vitest';

import { KITCHEN_FULL, MOST_ITEMS } from '../../src/sim/surfaces.ts';
import { accessFaults } from '../support/access.ts';
import { gameOpener, spotsOn } from '../support/game-page.ts';
import { fingerOn, plugInPad, pressKeys } from '../support/hands.ts';
import { showAt } from '../support/touring.ts';

const open = await gameOpener({ keepsPages: true });
const page = await open('day=free&clock=manual', {
  unseen: true,
  hasTouch: true,
  viewport: { width: 1280, height: 720 },
});
await showAt(page, [1280, 720]);
const button = (name) => page.getByRole('button', { name, exact: true });
const middleOf = async (hotspot) => (await spotsOn(page, hotspot))();

async function middleOfButton(name) {
  const { x, y, width, height } = await button(name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function itemsSeen() {
  const things = await page.evaluate(() => window.toastsim.things());
  return things.flatMap(({ hotspot }) => /^item:(.+)/.exec(hotspot)?.[1] ?? []);
}

/** `to` finds its point once the drag is under way. */
async function drag(hotspot, to) {
  const from = await middleOf(hotspot);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 20, from.y + 20);
  await page.step(1);
  const { x, y } = await to();
  await page.mouse.move(x, y);
  await page.mouse.up();
  await page.mouse.move(60, 60);
  await page.step(60);
}

test('a food is named under the pointer, and is fetched by a click, a drag or a key', async () => {
  const { x, y } = await middleOf('stock:egg');
  await page.mouse.move(x, y);
  await page.step(1);
  expect(await page.locator('.pointer').textContent()).toBe('Egg');
  await page.mouse.click(x, y);
  await page.step(60);
  const [egg, bin] = [await middleOf('item:egg'), await middleOf('slot:pantry.bin')];
  await drag('stock:bacon', () => ({ x: (egg.x + bin.x) / 2, y: egg.y }));
  await pressKeys(page, 'ArrowDown', '1');
  await page.step(40);
  expect(await itemsSeen()).toEqual(['egg', 'bacon', 'sirloin']);
  expect(await accessFaults(page)).toEqual([]);
});

test('what is dragged to the bin is gone', async () => {
  await drag('item:bacon', () => middleOf('slot:pantry.bin'));
  expect(await itemsSeen()).toEqual(['egg', 'sirloin']);
  expect(await page.locator('.captions').textContent()).toMatch(/bin/);
});

test('bread goes from its shelf to the toaster, by the strip, and pops onto the plate', async () => {
  await drag('stock:white', () => middleOfButton('In the toaster'));
  await pressKeys(page, 'Space');
  await page.step(800);
  await pressKeys(page, 'Space');
  await page.step(90);
  expect(await button('To the plate').getAttribute('aria-disabled')).toBeNull();
});

test('on a phone, a finger turns to the pantry and drags to the second page of the strip', async () => {
  await showAt(page, [360, 640]);
  await button('Go to').tap();
  expect(await accessFaults(page)).toEqual([]);
  await button('To the pantry').tap();
  await page.step(1);
  const finger = await fingerOn(page);
  const from = await middleOf('stock:bacon');
  const aside = { x: from.x + 20, y: from.y + 20 };
  await finger(
    from,
    aside,
    () => middleOfButton('More'),
    () => middleOfButton('On the steak'),
  );
  await page.step(70);
  expect(await itemsSeen()).toEqual(['egg', 'sirloin', 'bacon']);
});

test('a pad fetches food until the kitchen is full, and is told so', async () => {
  const pad = await plugInPad(page);
  await pad.press('A');
  await pad.ringOn(button('Sirloin'));
  for (let press = 0; press < MOST_ITEMS; press++) {
    await pad.press('A');
    await page.step(1);
    if (await button('Sirloin').getAttribute('aria-disabled')) break;
  }
  await pressKeys(page, '1');
  await page.step(1);
  expect(await page.locator('.refusal').textContent()).toBe(KITCHEN_FULL);
});

test('the bell serves only what is on the plate', async () => {
  await pressKeys(page, 'Enter');
  await page.step(2);
  const { criteria } = (await page.state()).result;
  expect(criteria.map(({ key }) => key)).not.toContain('idea.fit');
  expect(await page.locator('.scorecard').textContent()).toMatch(/toast/i);
});

test('the plate is made an order, whose link gives a friend a ticket for it', async () => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button('Make this an order').click();
  await button('Copy order link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await accessFaults(page)).toEqual([]);
  const friend = await open(`clock=manual${new URL(link).hash}`, { unseen: true });
  await expect.poll(() => friend.locator('.ticket').textContent()).toMatch(/made this up/);
  expect(await friend.locator('.ticket').textContent()).toMatch(/toast/i);
});
