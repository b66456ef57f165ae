// The figures in docs/lab/looks.md. Nothing here fails for being slow.
import { loadavg } from 'node:os';
import { afterAll, expect, test } from 'vitest';

import { launchChrome } from '../support/browser.ts';
import { replaced } from '../support/edited-shaders.ts';
import { devProject, openMidCook } from './dev-project.ts';
import { BREAD_COLOURS, BREAD_MATERIAL, looksSwapped, withRamp } from './hot-reload-pictures.ts';

const SAVES = 7;
/** Each save of the material is a shader that the driver has not met. */
const EDITS = {
  [BREAD_MATERIAL]: (save) => withRamp(`ramp(browning.mul(1.0${save}))`),
  [BREAD_COLOURS]: (save) => (text) => replaced(text, '[221, 153, 64]', `[221, 153, ${save}]`),
};

const project = await devProject();
const browser = await launchChrome();
afterAll(() => browser.close());

test.for(['gpu', 'cpu'])(
  'from a saved look to its frame, on the %s',
  async (backend, { annotate }) => {
    const page = await openMidCook(browser, project, backend);
    expect((await page.state()).backend).toBe(backend);
    let swaps = 0;
    for (const [file, edit] of Object.entries(EDITS)) {
      const times = [];
      for (let save = 1; save <= SAVES; save++) {
        await page.waitForTimeout(500);
        project.save(file, edit(save));
        times.push(Math.round(await looksSwapped(page, ++swaps)));
      }
      const median = times.toSorted((first, second) => first - second)[SAVES >> 1];
      await annotate(
        `${file}: median ${median} ms of ${times.join(', ')}. The load was ${loadavg()[0]}.`,
      );
    }
    await page.close();
  },
);
