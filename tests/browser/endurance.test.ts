import { expect, test } from 'vitest';

import { dayNumbered } from '../../src/game/days.ts';
import { EVERYTHING } from '../support/backends.ts';
import { COARSE, dropFile, gameOpener } from '../support/game-page.ts';
import { startCensus, takeCensus } from '../support/gpu-census.ts';

const open = await gameOpener();
/** Between them, every station. */
const DAYS = [4, 28, 23, 24].map(dayNumbered);
/** Each takes a software adapter half a second, so only `npm run test:all` does them all. */
const COOKS = EVERYTHING ? 200 : 24;
/** The engine's compiled code settles within this. It is less than the fields of five surfaces. */
const MOST_GROWTH_BYTES = 2e6;
const TIMEOUT_MS = 600_000;

test(
  `${COOKS} short cooks in a row leave GPU objects, listeners and the heap flat`,
  { timeout: TIMEOUT_MS },
  async () => {
    const page = await open('day=4&cook=careful&backend=gpu&clock=manual', {
      viewport: { width: 320, height: 240 },
      ...COARSE,
      initScript: startCensus,
    });
    const devTools = await page.context().newCDPSession(page);
    let cooks = 0;

    async function begin(day) {
      const title = `Cook ${++cooks}`;
      await dropFile(page, 'day.json', JSON.stringify({ ...day, number: 0, title }));
      await page.locator('.ticket', { hasText: title }).waitFor({ state: 'attached' });
    }

    async function takeStock() {
      const { held } = await takeCensus(page);
      const { jsEventListeners, nodes } = await devTools.send('Memory.getDOMCounters');
      const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
      return { held, jsEventListeners, nodes, bytes: usedSize + backingStorageSize };
    }

    for (const day of DAYS) {
      await begin(day);
      await page.step(0);
      const { made } = await takeCensus(page);
      await page.step(90);
      expect.soft((await takeCensus(page)).made, `made while cooking ${day.title}`).toEqual(made);
    }

    async function cookInTurn(count) {
      for (const day of DAYS) {
        for (let left = count / DAYS.length; left > 0; left--) {
          await begin(day);
          await page.step(2);
        }
      }
      return takeStock();
    }

    const { bytes: bytesBefore, ...before } = await cookInTurn(DAYS.length);
    const { bytes, ...after } = await cookInTurn(COOKS);
    expect(after).toEqual(before);
    expect(bytes - bytesBefore).toBeLessThan(MOST_GROWTH_BYTES);
  },
);
