import { expect, test } from 'vitest';

import { TEXT_SCALES } from '../../src/career/settings.ts';
import { DAYS } from '../../src/content/days.ts';
import { EVERYTHING } from '../support/backends.ts';
import { faultsIn, survey } from '../support/covering.ts';
import { gameOpener } from '../support/game-page.ts';
import * as tour from '../support/touring.ts';

const open = await gameOpener({ keepsPages: true });
/** A desktop, a small phone under its browser's bars, and that desktop at 300 % zoom. */
const SIZES = [
  [1280, 720],
  [360, 540],
  [427, 240],
];
/** A small window and a small phone, on which all that is judged is read without scrolling. */
const ORDINARY_SIZES = [
  [960, 540],
  [360, 640],
];
/** A longer ticket cannot fit on those, and must show the lines of whichever station is in view. */
const MOST_LINES_SHOWN_WHOLE = 6;
const SCALES = [Math.min(...TEXT_SCALES), Math.max(...TEXT_SCALES)];
const MOST_MOMENTS = 5;
/** In pixels. With less than this each way, nobody could tell how the food is doing. */
const LEAST_CLEAR = 110;

const page = await open('day=1&seed=1&clock=manual&backend=cpu', {
  unseen: true,
  initScript: tour.OPEN_EVERY_DAY + tour.PAINT_NOTHING,
});

const boxOf = ({ x, y, width, height }) => [x, y, width, height].map(Math.round).join();

/** Each station, and the fullest tickets and bars. */
const SAMPLED_DAYS = [1, 7, 14, 19, 23, 25, 27, 28, 30, 40];

test.each(DAYS.filter(({ number }) => EVERYTHING || SAMPLED_DAYS.includes(number)))(
  'on day $number nothing covers the food or a control, and the bar holds still',
  async (day) => {
    const seed = await tour.goToDay(page, day);
    const { commands, moments } = await tour.novicesCook(day, seed, MOST_MOMENTS);
    expect(moments.length).toBeGreaterThan(1);
    const faults = [];
    const isLong = (await page.locator('.ticket .order').count()) > MOST_LINES_SHOWN_WHOLE;
    async function readTicket(when) {
      await tour.changeSettings(page, { textScale: 1 });
      for (const size of ORDINARY_SIZES) {
        await tour.showAt(page, size);
        const seen = await page.evaluate(survey);
        const unread = isLong ? seen.ticket.unreadHere : seen.ticket.unread;
        const found = [...faultsIn(seen), ...unread.map((line) => `"${line}" is hidden`)];
        faults.push(...found.map((fault) => `${when}, at ${size.join('×')}: ${fault}`));
      }
    }
    await readTicket('At first');
    const stood = new Map();
    let [prompted, compared] = [0, 0];
    for (const { tick, focus, needed } of moments) {
      await tour.cookOn(page, commands, tick);
      if (isLong) await readTicket(`Tick ${tick}`);
      for (const size of SIZES) {
        for (const textScale of SCALES) {
          await tour.changeSettings(page, { textScale });
          await tour.showAt(page, size);
          const seen = await page.evaluate(survey);
          const screen = `${size.join('×')}, text ${textScale}`;
          const found = faultsIn(seen);
          if (Math.min(seen.clear.width, seen.clear.height) < LEAST_CLEAR)
            found.push(`the picture has only ${boxOf(seen.clear)}`);
          for (const name of needed)
            if (!seen.things.some(({ hotspot, inUse }) => inUse && hotspot === name))
              found.push(`${name} is not framed`);
          for (const cell of seen.cells) {
            const key = [screen, focus, cell.place].join();
            compared += Number(stood.has(key));
            if (boxOf(stood.get(key) ?? cell) !== boxOf(cell)) found.push(`${cell.name} has moved`);
            stood.set(key, cell);
          }
          prompted += seen.prompts.length;
          faults.push(...found.map((fault) => `Tick ${tick} at ${screen}: ${fault}`));
        }
      }
    }
    expect(faults).toEqual([]);
    expect(prompted).toBeGreaterThan(0);
    expect(compared).toBeGreaterThan(0);
  },
);
