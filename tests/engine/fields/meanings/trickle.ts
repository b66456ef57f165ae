import { expect } from 'vitest';

import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { expectStep, near } from './support/expect-step.ts';
import { lay, run, TARGET, totalOf } from './support/surfaces.ts';
import { factors, READING_STEP, readings } from './support/units.ts';

const [FILM, SPREADING, SLOPE] = [0.25, 0.125, 0.375];
const JOB = {
  surface: TARGET,
  back: 0,
  ...readings({ film: FILM }),
  ...factors({ spreading: SPREADING, slope: SLOPE }),
};
const depthAt = ({ x, y }) => ((7 * x + 13 * y) % 16) / 16;
const clingAt = ({ x, y }) => ((x + 2 * y) % 4) / 2;
const freeAt = (place) => Math.max(0, depthAt(place) - FILM * clingAt(place));

export default {
  'shares what does not cling with each neighbour, and most with the one nearer the cook': (
    backend,
  ) =>
    expectStep(
      backend,
      'trickle',
      JOB,
      (own) => {
        const others = [
          [-1, 0],
          [1, 0],
          [0, -1],
          [0, 1],
        ]
          .map(([across, up]) => ({ x: own.x + across, y: own.y + up }))
          .filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < GRID_SIZE);
        const flow = (from, to) => freeAt(from) * (SPREADING + (to.y < from.y ? SLOPE : 0));
        const depth = others.reduce(
          (all, other) => all + flow(other, own) - flow(own, other),
          depthAt(own),
        );
        return { browning: near(depth, 4 * READING_STEP) };
      },
      { [TARGET]: { spread: depthAt, heat: clingAt } },
    ),

  async 'makes and loses no mass there and back, however full it is'(backend) {
    const nearlyFull = ({ x, y }) => 4 - READING_STEP - depthAt({ x, y }) * (x % 2);
    const before = lay(backend, { [TARGET]: { spread: nearlyFull } });
    await run(backend, 'trickle', JOB);
    const after = await run(backend, 'trickle', { ...JOB, back: 1 });
    expect(totalOf(after[TARGET], 'spill')).toBe(totalOf(before[TARGET], 'spill'));
  },
};
