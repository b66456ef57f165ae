import { expect } from 'vitest';

import { READING_ONE } from '../../../../src/engine/math/fixed.ts';
import { unitsIn } from '../../../../src/sim/items/film.ts';
import { texelsUnder } from '../../../../src/stations/hob/rules/film/ops.ts';
import { expectStep, near } from './support/expect-step.ts';
import { lay, run, TARGET } from './support/surfaces.ts';
import { LARGEST_AMOUNT, READING_STEP, readings } from './support/units.ts';

const [DEPTH, RADIUS] = [0.75, 11];
const JOB = { surface: TARGET, x: 40, y: 70, radius: RADIUS, ...readings({ depth: DEPTH }) };

export default {
  'adds one depth all over a disc, inside the rim and as far as there is room': (backend) =>
    expectStep(
      backend,
      'ladle',
      JOB,
      ({ x, y, mask, spread }) => {
        if (x + y === 0) return { heat: near(0, LARGEST_AMOUNT) };
        const isUnder = mask > 0 && Math.hypot(x - JOB.x, y - JOB.y) <= RADIUS;
        return isUnder ? { spread: near(Math.min(spread + DEPTH, 4), READING_STEP) } : {};
      },
      { [TARGET]: { spilt: 0 } },
    ),

  'counts as spilt whatever it could not lay, off the edge of the grid too': async (backend) => {
    const before = lay(backend, { [TARGET]: { spilt: 0 } })[TARGET];
    const after = (await run(backend, 'ladle', { ...JOB, x: 3, y: 125 }))[TARGET];
    expect(unitsIn(after) - unitsIn(before)).toBe(texelsUnder(RADIUS) * DEPTH * READING_ONE);
  },
};
