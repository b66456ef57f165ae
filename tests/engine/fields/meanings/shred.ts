import { expect } from 'vitest';

import { expectStep } from './support/expect-step.ts';
import { lay, run, TARGET, totalOf } from './support/surfaces.ts';
import { factors, LARGEST_AMOUNT, readings } from './support/units.ts';

const [START, SIDE, SLANT, LENGTH, BREADTH, DEPTH] = [30, 70.25, -0.625, 22, 3, 0.125];
const jobOf = (alongY, slant) => ({
  surface: TARGET,
  alongY,
  start: START,
  length: LENGTH,
  breadth: BREADTH,
  ...factors({ side: SIDE, slant }),
  ...readings({ depth: DEPTH }),
});

export default {
  'deepens a slanting strip, and nothing else': (backend) =>
    expectStep(backend, 'shred', jobOf(1, SLANT), ({ x, y, spread }) => {
      const across = x - Math.floor(SIDE + (y - START) * SLANT);
      const isOn = y >= START && y < START + LENGTH && across >= 0 && across < BREADTH;
      return isOn ? { spread: Math.min(spread + DEPTH, LARGEST_AMOUNT) } : {};
    }),

  'weighs the same whichever way it lies': async (backend) => {
    for (const job of [jobOf(0, 0), jobOf(0, 1), jobOf(1, -1), jobOf(1, 0.375)]) {
      lay(backend, { [TARGET]: { spread: 0 } });
      const after = await run(backend, 'shred', job);
      expect(totalOf(after[TARGET], 'spread')).toBe(LENGTH * BREADTH * DEPTH);
    }
  },
};
