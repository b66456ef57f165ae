// The mirror sends the picture only the tiles that have changed.
import { expect, test } from 'vitest';

import { DISPLAY_CHANNELS, TEXELS } from '../../src/engine/fields/layout.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import { gameOpener } from '../support/game-page.ts';

const open = await gameOpener();
const TILE_BYTES = TEXELS * DISPLAY_CHANNELS * Uint16Array.BYTES_PER_ELEMENT;

/** In the page. It also withholds the float frame buffers that WebGL2 need not offer. */
function countUploads() {
  const { prototype } = WebGL2RenderingContext;
  window.uploadedBytes = 0;
  for (const name of ['texImage2D', 'texSubImage2D']) {
    const upload = prototype[name];
    prototype[name] = function (...given) {
      const halves = given.find((each) => each instanceof Uint16Array);
      window.uploadedBytes += halves?.byteLength ?? 0;
      upload.apply(this, given);
    };
  }
  const { getExtension } = prototype;
  prototype.getExtension = function (name) {
    return name.startsWith('EXT_color_buffer') ? null : getExtension.call(this, name);
  };
}

test('a frame uploads the two faces of a slice that is toasting, and nothing of one at rest', async () => {
  const page = await open('day=4&clock=manual', { withoutWebGpu: true, initScript: countUploads });
  async function tilesIn(ticks, command) {
    await page.evaluate((given) => {
      window.uploadedBytes = 0;
      if (given) window.toastsim.send(given);
    }, command);
    await page.step(ticks);
    return (await page.evaluate(() => window.uploadedBytes)) / TILE_BYTES;
  }

  expect(await tilesIn(1)).toBe(0);
  expect(await tilesIn(60, { type: 'toaster.load', bread: 'white' })).toBeLessThan(
    KITCHEN_SURFACES / 2,
  );
  await tilesIn(120, { type: 'toaster.lever', down: true });
  expect([await tilesIn(1), await tilesIn(1), await tilesIn(0)]).toEqual([2, 2, 0]);
  const error = await page.evaluate(() =>
    document.querySelector('#stage').getContext('webgl2').getError(),
  );
  expect(error).toBe(0);
});
