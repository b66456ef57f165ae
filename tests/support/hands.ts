// Real input that Playwright has no one call for: a dragged finger, held keys and a gamepad.
import { PAD_BUTTONS } from '../../src/content/keys.ts';
import { MOMENT_MS } from '../../src/input/double-presses.ts';

const MOST_TABS = 60;

/** Dates each press a moment after the last, so that no machine is fast enough to make a double press of two. */
export function pauseBeforePresses(page) {
  return page.addInitScript((momentMs) => {
    let pausedMs = 0;
    function date(event) {
      if (event.type.endsWith('down') && !window.isHasty) pausedMs += momentMs;
      Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + pausedMs });
    }
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'pointercancel', 'click'])
      addEventListener(type, date, { capture: true });
  }, MOMENT_MS);
}

/** While it is hasty, a test's presses come with no pause between them. */
export function setHasty(page, isHasty) {
  return page.evaluate((given) => (window.isHasty = given), isHasty);
}

/** Goes down at the first point, through the others, and up. A function finds its point on the way. */
export async function fingerOn(page) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  return async (start, ...path) => {
    await touch('touchStart', [start]);
    for (const step of path)
      await touch('touchMove', [typeof step === 'function' ? await step() : step]);
    await touch('touchEnd', []);
  };
}

export async function holdKeys(page, keys, ticks) {
  for (const key of keys) await page.keyboard.down(key);
  await page.step(ticks);
  for (const key of keys) await page.keyboard.up(key);
}

export async function pressKeys(page, ...keys) {
  for (const key of keys.flat()) await page.keyboard.press(key);
}

/** The browser offers no virtual pad, so this stands in for the one call that reports one. */
export async function plugInPad(page) {
  await page.evaluate(
    ([count, momentMs]) => {
      const pad = {
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons: Array(count).fill({ pressed: false }),
      };
      let onPoll;
      navigator.getGamepads = () => {
        onPoll?.();
        return [null, pad];
      };
      // A pad's presses carry no times, so it is the page's clock that pauses, and otherwise stands still.
      let nowMs = performance.now();
      performance.now = () => nowMs;
      window.setPad = (state) => {
        if (!window.isHasty) nowMs += momentMs;
        Object.assign(pad, state);
        return new Promise((resolve) => (onPoll = resolve));
      };
      window.dispatchEvent(new Event('gamepadconnected'));
    },
    [PAD_BUTTONS.length, MOMENT_MS],
  );
  const stateOf = (down, axes = [0, 0, 0, 0]) => ({
    axes,
    buttons: PAD_BUTTONS.map((button) => ({ pressed: down.includes(button) })),
  });
  const play = (states) =>
    page.evaluate(async (all) => {
      for (const state of all) await window.setPad(state);
    }, states);
  const press = (...buttons) => play(buttons.flatMap((button) => [stateOf([button]), stateOf([])]));
  const ringed = () =>
    page.evaluate(() => (document.activeElement.labels?.[0] ?? document.activeElement).innerText);
  return {
    press,
    hold: (down, axes) => play([stateOf(down, axes)]),
    /** Steers the ring to the row of a control, and then along it. */
    async ringOn(control) {
      for (let presses = 0; presses < MOST_TABS; presses++) {
        const way = await control.evaluate((wanted) => {
          const [from, to] = [document.activeElement, wanted].map((each) =>
            each.getBoundingClientRect(),
          );
          if (wanted === document.activeElement) return null;
          if (Math.abs(to.top - from.top) > to.height / 2) return to.top > from.top ? 'down' : 'up';
          return to.left > from.left ? 'right' : 'left';
        });
        if (!way) return;
        await press(way);
      }
      throw new Error(`The ring does not reach ${control}.`);
    },
    /** Presses one button until the ring is on the control whose words start with these. */
    async ringTo(words, button) {
      const passed = [];
      while (!passed.at(-1)?.startsWith(words)) {
        if (passed.length === MOST_TABS) throw new Error(`No "${words}" in ${passed.join()}.`);
        if (passed.length > 0) await press(button);
        passed.push(await ringed());
      }
    },
  };
}

/** Tabs to the control whose words start with these, and presses it. */
export async function tabTo(page, words) {
  const isThere = () =>
    page.evaluate((start) => document.activeElement.textContent.startsWith(start), words);
  for (let tabs = 0; !(await isThere()); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not reach "${words}".`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}
