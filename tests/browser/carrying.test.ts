// Day 29, from the first prompt to the bell, on one device at a time.
import { expect, test } from 'vitest';

import { accessFaults } from '../support/access.ts';
import { COARSE, gameOpener, promptedSpot, spotsOn, withUsualFood } from '../support/game-page.ts';
import { fingerOn, holdKeys, plugInPad, pressKeys } from '../support/hands.ts';

const open = await gameOpener();
const DAY = 'day=29&clock=manual';
const UPRIGHT = { viewport: { width: 360, height: 640 }, hasTouch: true, unseen: true };
/** How long the bacon lies on each side in turn. */
const FRYING_TICKS = [300, 270, 150, 140, 150];
const STACKED_WELL = [expect.stringMatching(/[SA]/), 10];

/** `hands` press a button by its words, carry what is prompted to a place, and butter the toast. */
async function cookBy(page, hands) {
  const then = async (doing, ticks) => {
    await doing;
    await page.step(ticks);
  };
  await then(hands.dialUp(7), 360);
  await then(hands.carry('In it goes', 'In the pan'), 0);
  for (const ticks of FRYING_TICKS) {
    await page.step(ticks);
    await hands.press('Flip');
  }
  await page.step(140);
  await then(hands.carry(null, 'On the plate'), 90);
  await then(hands.press('To the toaster'), 1);
  await then(hands.carry('Take the white', 'In the toaster', 'New white slice'), 60);
  await then(hands.press('Lever down'), 800);
  await then(hands.press('Pop it'), 90);
  await then(hands.press('To the knife'), 1);
  await then(hands.press('Dip'), 120);
  await hands.butter(() => then(hands.press('Dip'), 40));
  await then(hands.press('To the plate'), 120);
  await then(hands.carry('Put the bacon', 'On the toast'), 90);
  await then(hands.press('Serve'), 2);
  const { grade, criteria } = (await page.state()).result;
  return [grade, criteria.find(({ key }) => key === 'stack.placed').score];
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `drag` goes through points, or functions that find one once the drag is under way. */
function pointerHands(page, click, drag) {
  const button = (name) => page.getByRole('button', { name }).first();
  return {
    press: (name) => click(button(name)),
    async dialUp(levels) {
      for (let level = 0; level < levels; level++) await click(button('Dial up'));
    },
    async carry(prompt, place) {
      const from = prompt
        ? await promptedSpot(page, prompt)
        : (await spotsOn(page, 'item:rasher'))();
      const target = async () => {
        await page.step(1);
        expect(await accessFaults(page)).toEqual([]);
        return middleOf(button(place));
      };
      await drag(from, { x: from.x, y: page.viewportSize().height - 2 }, target);
    },
    async butter(dip) {
      const onSlice = await spotsOn(page, 'item:toast');
      for (const column of [-0.69, -0.23, 0.23, 0.69]) {
        const at = (across, down) => onSlice(column + across, down);
        await drag(at(-0.11, 1.1), at(-0.11, -1.1), at(0.11, -1.1), at(0.11, 1.1));
        await dip();
      }
    },
  };
}

test('by mouse, with food dragged to the strip', async () => {
  const page = await withUsualFood(await open(DAY, COARSE));
  async function drag(start, ...path) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    for (const step of path) {
      const { x, y } = typeof step === 'function' ? await step() : step;
      await page.mouse.move(x, y, { steps: 2 });
    }
    await page.mouse.up();
    await page.mouse.move(60, 60);
  }
  const marks = await cookBy(
    page,
    pointerHands(page, (button) => button.click(), drag),
  );
  expect(marks).toEqual(STACKED_WELL);
});

test('by touch, on an upright phone', async () => {
  const page = await withUsualFood(await open(DAY, UPRIGHT));
  const marks = await cookBy(
    page,
    pointerHands(page, (button) => button.tap(), await fingerOn(page)),
  );
  expect(marks).toEqual(STACKED_WELL);
});

/** Up and down the slice from one side to the other, by the ways in which a device moves the blade. */
async function butterInLanes({ shift, stroke }, dip) {
  await shift(-5, -10);
  for (const way of [1, -1, 1, -1, 1, -1]) {
    await stroke(way);
    await shift(-6, 0);
    if (way < 0) await dip();
  }
}

test('by keys alone', async () => {
  const page = await withUsualFood(await open(DAY, { unseen: true }));
  const taps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  async function arrowTo(words) {
    const focused = page.locator('.carry :focus');
    while (!(await focused.textContent()).startsWith(words)) await pressKeys(page, 'ArrowRight');
    await pressKeys(page, 'Enter');
  }
  const blade = {
    shift: (x, y) =>
      pressKeys(page, taps(x, 'ArrowLeft', 'ArrowRight'), taps(y, 'ArrowDown', 'ArrowUp')),
    stroke: (way) => holdKeys(page, ['Space', way > 0 ? 'ArrowUp' : 'ArrowDown'], 60),
  };
  const marks = await cookBy(page, {
    async press(name) {
      const key = await page.getByRole('button', { name }).first().locator('kbd').textContent();
      await pressKeys(page, key.length === 1 ? key.toLowerCase() : key);
    },
    dialUp: (levels) => pressKeys(page, Array(levels).fill('ArrowRight')),
    async carry(_, place, load = 'Bacon') {
      await pressKeys(page, 'n');
      await arrowTo(load);
      await page.getByRole('group', { name: `${load}: where to?` }).waitFor();
      await arrowTo(place);
    },
    butter: (dip) => butterInLanes(blade, dip),
  });
  expect(marks).toEqual(STACKED_WELL);
});

test('by gamepad', async () => {
  const page = await withUsualFood(await open(DAY, { unseen: true }));
  const pad = await plugInPad(page);
  // The first press only shows the ring.
  await pad.press('A');
  async function choose(words) {
    await pad.ringTo(words, 'right');
    await pad.press('A');
  }
  async function press(words) {
    await pad.ringOn(page.getByRole('button', { name: words }));
    await pad.press('A');
  }
  async function push(down, x, y, ticks) {
    await pad.hold(down, [x, -y, 0, 0]);
    await page.step(ticks);
    await pad.hold([]);
  }
  const blade = {
    async shift(x, y) {
      await push([], Math.sign(x), 0, 4 + Math.round(1.35 * Math.abs(x)));
      if (y !== 0) await push([], 0, Math.sign(y), 4 + Math.round(1.35 * Math.abs(y)));
      await page.step(1);
    },
    stroke: (way) => push(['RT'], 0, way, 60),
  };
  const BUTTONS = { Flip: 'Y', Dip: 'Y', 'Lever down': 'X', 'Pop it': 'X', Serve: 'View' };
  const marks = await cookBy(page, {
    press: (name) => (BUTTONS[name] ? pad.press(BUTTONS[name]) : press(name)),
    dialUp: (levels) => pad.press(...Array(levels).fill('RB')),
    async carry(_, place, load = 'Bacon') {
      await press('Pick up');
      await choose(load);
      await choose(place);
    },
    butter: (dip) => butterInLanes(blade, dip),
  });
  expect(marks).toEqual(STACKED_WELL);
});
