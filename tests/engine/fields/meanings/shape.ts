import { OUTLINE_POINTS_ACROSS } from '../../../../src/engine/fields/layout.ts';
import { amountOf, factorOf } from '../../../../src/engine/math/fixed.ts';
import { randomStream } from '../../../../src/engine/math/random.ts';
import { bilinear } from './support/curves.ts';
import { expectChanges, expectStep, near } from './support/expect-step.ts';
import { lay, run, TARGET, valueAt } from './support/surfaces.ts';
import { FACTOR_STEP } from './support/units.ts';

const DRYNESS = 0.375;
const CELLS = OUTLINE_POINTS_ACROSS - 1;
const FRESH = { heat: 0, browning: 0, spread: 0, damage: 0, soaked: 0 };

const latticeOf = (depth) => Array.from({ length: OUTLINE_POINTS_ACROSS ** 2 }, depth);
const jobFor = (lattice) => ({
  surface: TARGET,
  dryness: amountOf(DRYNESS),
  depths: lattice.map((depth) => factorOf(1 + depth)),
});

export default {
  'makes a mask of the depths between lattice points, dry only inside, and nothing else': async (
    backend,
  ) => {
    const random = randomStream(1, 'outline');
    const lattice = latticeOf(() => random.whole(-1024, 1024) / 1024);
    const corner = (column, row) => lattice[row * OUTLINE_POINTS_ACROSS + column];
    const before = lay(backend);
    const after = await run(backend, 'shape', jobFor(lattice));
    expectChanges(before, after, {
      [TARGET]: ({ x, y, u, v }) => ({
        ...FRESH,
        mask: near(Math.max(0, bilinear(corner, u * CELLS, v * CELLS)), FACTOR_STEP),
        dryness: valueAt(after[TARGET], 'mask', x, y) > 0 ? DRYNESS : 0,
      }),
    });
  },

  'counts the outline itself as outside, and the least depth as inside': async (backend) => {
    for (const mask of [0, FACTOR_STEP]) {
      const fields = { ...FRESH, mask, dryness: mask > 0 ? DRYNESS : 0 };
      await expectStep(backend, 'shape', jobFor(latticeOf(() => mask)), () => fields);
    }
  },
};
