// The figures in docs/tuning.md. Nothing here fails for being slow.
import { loadavg } from 'node:os';
import { afterAll, expect, test } from 'vitest';

import { launchChrome } from '../support/browser.ts';
import { replaced } from '../support/edited-shaders.ts';
import { devProject, openMidCook } from './dev-project.ts';
import { COOK_SHADER, INCLUDE, parityChecked, swapDone } from './lab-page.ts';

const SAVES = 11;
/** Each save is a formula that the driver has not met, so that its cache is no help. */
const EDITS = {
  [INCLUDE]: (text, save) => replaced(text, 'return amount >>', `return (amount + ${save}u) >>`),
  [COOK_SHADER]: (text, save) => replaced(text, 'job.browning', `(job.browning + ${save}u)`),
};

const project = await devProject();
const browser = await launchChrome();
afterAll(() => browser.close());

function spreadOf(times) {
  const sorted = times.map(Math.round).toSorted((first, second) => first - second);
  return `median ${sorted[sorted.length >> 1]} ms, most ${sorted.at(-1)}`;
}

test.for(['gpu', 'cpu'])('from a save to its swap, on the %s', async (backend, { annotate }) => {
  const page = await openMidCook(browser, project, backend);
  expect((await page.state()).backend).toBe(backend);
  let swaps = 0;
  for (const [file, edit] of Object.entries(EDITS)) {
    const times = [];
    for (let save = 1; save <= SAVES; save++) {
      await page.waitForTimeout(1000);
      project.save(file, (text) => edit(text, save));
      times.push(await swapDone(page, ++swaps));
      if (backend === 'gpu') await parityChecked(page);
    }
    const waves = times[0].map((_, wave) => spreadOf(times.map((save) => save[wave])));
    await annotate(`${file}: ${waves.join('; then ')}. The load was ${loadavg()[0]}.`);
  }
  await page.close();
});
