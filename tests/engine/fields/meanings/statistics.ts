import { expect } from 'vitest';

import { statisticsJob, summariesOf, WHOLE_GRID } from '../../../../src/engine/fields/summary.ts';
import { READING_MAX, READING_ONE } from '../../../../src/engine/math/fixed.ts';
import { mean, standardDeviation, sum } from '../../../../src/engine/math/scalar.ts';
import { lay, PLACES, probe, SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { LARGEST_AMOUNT } from './support/units.ts';

const HALF_WORD = 0x10000;
/** A power of two, so that some texels lie exactly on it. */
const THRESHOLD = 0.5;
const REGIONS = [
  WHOLE_GRID,
  { left: 13, bottom: 40, right: 101, top: 77 },
  { left: 90, bottom: 5, right: 93, top: 7 },
  { left: 20, bottom: 20, right: 20, top: 60 },
];

function maskedValues(words, name, { left, bottom, right, top }) {
  return PLACES.filter(
    ({ x, y }) =>
      x >= left && x < right && y >= bottom && y < top && valueAt(words, 'mask', x, y) > 0,
  ).map(({ x, y }) => valueAt(words, name, x, y));
}

export default {
  'totals the readings of the masked texels in a rectangle, exactly': async (backend) => {
    const words = lay(backend)[TARGET];
    const jobs = REGIONS.map((region) => statisticsJob(TARGET, 'soaked', THRESHOLD, region));
    const expected = REGIONS.map((region) => {
      const values = maskedValues(words, 'soaked', region);
      const readings = values.map((value) => Math.floor(value * READING_ONE));
      return {
        count: values.length,
        reaching: values.filter((value) => value >= THRESHOLD).length,
        sum: sum(readings),
        squaresHigh: sum(readings.map((reading) => Math.floor((reading * reading) / HALF_WORD))),
        squaresLow: sum(readings.map((reading) => (reading * reading) % HALF_WORD)),
        lowest: Math.min(READING_MAX, ...readings),
        highest: Math.max(0, ...readings),
      };
    });
    expect(await probe(backend, 'statistics', ...jobs)).toEqual(expected);
  },

  'gives the mean, deviation and range, and does not overflow on a full surface': async (
    backend,
  ) => {
    const surfaces = lay(backend, { [SOURCE]: { mask: 1, browning: LARGEST_AMOUNT } });
    for (const surface of [TARGET, SOURCE]) {
      const values = maskedValues(surfaces[surface], 'browning', WHOLE_GRID);
      expect(await summariesOf(backend, [statisticsJob(surface, 'browning', 0.9)])).toEqual([
        {
          texels: values.length,
          mean: expect.closeTo(mean(values), 3),
          stdev: expect.closeTo(standardDeviation(values), 3),
          lowest: expect.closeTo(Math.min(...values), 3),
          highest: expect.closeTo(Math.max(...values), 3),
          reaching: values.filter((value) => value >= 0.9).length / values.length,
        },
      ]);
    }
  },
};
