// Wherever the page cooks ahead unseen, the GPU is spared, and the player is shown how far it has got.
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { underWayOf } from '../../src/career/under-way.ts';
import { recordingOf } from '../../src/game/recording.ts';
import { replayText } from '../../src/formats/replay.ts';
import { accessFaults } from '../support/access.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';
import { COARSE, dropFile, gameOpener } from '../support/game-page.ts';

const open = await gameOpener();
const LEVER_DOWN = { type: 'toaster.lever', down: true };
const { cook } = await cookBy(planFor(1), [load('white'), LEVER_DOWN, 60]);
const { replay, result } = await play(planFor(1), 'careful', mirror());
/** Cooked on the GPU, either cook would make one for most of its ticks. */
const FEW_DISPATCHES = 100;

/** In the page. It counts dispatches, and while `isHeld` a catch-up stops at the page's first turn. */
function instrument(stored) {
  localStorage['toastsim.cook'] ??= stored;
  window.dispatches = 0;
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...size) {
    window.dispatches++;
    dispatchWorkgroups.apply(this, size);
  };
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    if (sessionStorage.isHeld) window.release = () => postMessage.call(this, message);
    else postMessage.call(this, message);
  };
  // However fast the machine, a turn falls due.
  const now = performance.now.bind(performance);
  let skippedMs = 0;
  performance.now = () => now() + (sessionStorage.isHeld ? ++skippedMs : skippedMs);
}

test('a reload, Cook on and a seek go by the mirror under a bar, and end on the GPU', async () => {
  const stored = JSON.stringify(underWayOf({ kind: 'free' }, recordingOf(cook)));
  const initScript = `(${instrument.toString()})(${JSON.stringify(stored)})`;
  const page = await open('clock=manual&backend=gpu', { ...COARSE, initScript });
  const press = (name) => page.getByRole('button', { name }).first().click();
  const bar = page.getByRole('progressbar', { name: 'Catching up' });

  async function expectCatchUp(name, start) {
    await page.evaluate(() => (sessionStorage.isHeld = true));
    await start();
    await bar.and(page.locator(':not([value="0"])')).waitFor();
    expect(await bar.evaluate(({ position }) => position)).toBeLessThan(1);
    await page.screenshot({ path: `test-results/catching-up/${name}.png` });
    const faults = await accessFaults(page);
    expect(faults.filter((fault) => /progress|Catching/.test(fault))).toEqual([]);
    await page.evaluate(() => {
      window.dispatches = 0;
      delete sessionStorage.isHeld;
      window.release();
    });
    await bar.waitFor({ state: 'detached' });
    const hash = await page.hash();
    expect(await page.evaluate(() => window.dispatches)).toBeLessThan(FEW_DISPATCHES);
    expect((await page.state()).backend).toBe('gpu');
    return hash;
  }

  expect(await expectCatchUp('reload', () => page.reload())).toBe(await cook.hash());
  await press('Carry on');
  await page.evaluate((up) => window.toastsim.send(up), { ...LEVER_DOWN, down: false });
  await page.step(90);
  const beforeTheBell = await page.hash();
  await press('Call the judge');
  await page.step(1);
  const card = (await page.state()).result;
  expect(await expectCatchUp('card', () => page.reload())).toBe(card.hash);
  expect((await page.state()).result).toEqual({ ...card, backend: 'gpu' });
  expect(await expectCatchUp('cook on', () => press('Cook on'))).toBe(beforeTheBell);

  await dropFile(page, 'replay.json', replayText(replay));
  await expectCatchUp('seek', () => press('Verdict'));
  await page.getByText('Verified').waitFor();
  expect((await page.state()).result).toEqual({ ...result, backend: 'gpu' });
});
