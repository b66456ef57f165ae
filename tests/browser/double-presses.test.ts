import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { fixturePath } from '../support/fixtures.ts';
import { gameOpener } from '../support/game-page.ts';
import { plugInPad, setHasty } from '../support/hands.ts';

const open = await gameOpener();
const SAVE_WITH_TIPS = readFileSync(fixturePath('save-v1.json'), 'utf8');

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real presses that carry their own times, so that a slow machine cannot stretch the gap between two. */
async function handsOn(page) {
  const browser = await page.context().newCDPSession(page);
  let seconds = 0;
  const next = (gap) => (seconds = gap ? seconds + gap : Math.max(seconds + 1, Date.now() / 1000));
  return {
    async mouse(at, gap) {
      const press = { ...at, button: 'left', clickCount: gap ? 2 : 1, timestamp: next(gap) };
      for (const type of ['mousePressed', 'mouseReleased'])
        await browser.send('Input.dispatchMouseEvent', { type, ...press });
    },
    async finger(at, gap) {
      const timestamp = next(gap);
      await browser.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [at],
        timestamp,
      });
      await browser.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    },
  };
}

test('a second press does nothing to what has replaced the first one’s button, and a dial takes both', async () => {
  const page = await open('day=1&seed=7&clock=manual', {
    hasTouch: true,
    unseen: true,
    initScript: `localStorage['toastsim.save'] = ${JSON.stringify(SAVE_WITH_TIPS)}`,
  });
  await setHasty(page, true);
  const hands = await handsOn(page);
  const button = (name) => page.getByRole('button', { name });
  async function twice(hand, name, between = async () => {}) {
    const at = await middleOf(button(name));
    await hand(at);
    await between(at);
    await hand(at, 0.2);
  }

  await twice(hands.mouse, 'Dial up');
  await twice(hands.finger, 'Dial down');
  await twice(hands.mouse, 'Dial up');
  await page.keyboard.press('1');
  await page.step(60);
  await twice(hands.finger, 'Lever down', () => button('Pop it').waitFor());
  await page.step(760);
  await twice(hands.mouse, 'Pop it', () => button('Lever down').waitFor());
  await page.step(90);
  expect([
    await page.locator('.dial output').textContent(),
    await button('Lever down').count(),
  ]).toEqual(['Heat 8', 1]);

  await twice(hands.mouse, 'Serve', async ({ x, y }) => {
    await page.step(1);
    // Wherever the card puts it, it is brought under the pointer.
    await button('Next day').evaluate(
      (next, style) => next.setAttribute('style', style),
      `position: fixed; z-index: 9; left: ${x - 22}px; top: ${y - 22}px`,
    );
    expect(
      await page.evaluate(([...at]) => document.elementFromPoint(...at).textContent, [x, y]),
    ).toMatch(/Next day/);
  });
  await page.step(1);
  expect((await page.state()).result).toMatchObject({ day: 1 });

  await button('Menu').click();
  await button('Shop').click();
  const ware = button(/: Fish knife$/);
  await ware.scrollIntoViewIfNeeded();
  expect(await ware.textContent()).toBe('Buy');
  await twice(hands.mouse, /: Fish knife$/);
  expect(await ware.textContent()).toBe('Put away');
  await ware.focus();
  for (const _ of ['pressed', 'held']) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await ware.textContent()).toBe('Use');
  const pad = await plugInPad(page);
  await pad.press('B');
  await pad.ringOn(ware);
  await pad.press('A', 'A');
  expect(await ware.textContent()).toBe('Put away');
});
