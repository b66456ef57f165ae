import { expect } from 'vitest';

import { DISPLAY_CHANNELS, layerOf } from '../../../../src/engine/fields/layout.ts';
import { expectChanges } from './support/expect-step.ts';
import { countDiffering, lay, PLACES, run, SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { cutTo, READING_STEP } from './support/units.ts';

const jobFor = (surface, red, green) => ({ surface, red: layerOf(red), green: layerOf(green) });
const valueOfHalf = (half) =>
  half === 0 ? 0 : 2 ** ((half >> 10) - 15) * (1 + (half & 1023) / 1024);

/** To a reading, then to the 11 significant bits of a half float: within a part in a thousand. */
function roundedDown(value) {
  const reading = cutTo(READING_STEP, value);
  return reading === 0 ? 0 : cutTo(2 ** (Math.floor(Math.log2(reading)) - 10), reading);
}

export default {
  'shows two chosen fields, then spread and damage, rounded down to half floats': async (
    backend,
  ) => {
    const before = lay(backend);
    const chosen = { [TARGET]: ['browning', 'soaked'], [SOURCE]: ['heat', 'mask'] };
    const jobs = [TARGET, SOURCE].map((surface) => jobFor(surface, ...chosen[surface]));
    expectChanges(before, await run(backend, 'display', ...jobs), {});
    for (const { surface } of jobs) {
      const halves = await backend.readDisplay(surface);
      [...chosen[surface], 'spread', 'damage'].forEach((name, channel) => {
        const isWrong = ({ index, x, y }) =>
          valueOfHalf(halves[index * DISPLAY_CHANNELS + channel]) !==
          roundedDown(valueAt(before[surface], name, x, y));
        expect(PLACES.find(isWrong), name).toBeUndefined();
      });
    }
  },

  'leaves the tiles of other surfaces as they were': async (backend) => {
    lay(backend);
    await run(backend, 'display', jobFor(SOURCE, 'heat', 'dryness'));
    const shown = await backend.readDisplay(SOURCE);
    await run(backend, 'display', jobFor(TARGET, 'browning', 'soaked'));
    expect(countDiffering(await backend.readDisplay(SOURCE), shown)).toBe(0);
  },
};
