import { expectStep, near } from './support/expect-step.ts';
import { SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { AMOUNT_STEP, amounts, factors } from './support/units.ts';

const [THINNEST, SLOPE] = [0.75, 1.5];
const JOB = {
  surface: TARGET,
  film: SOURCE,
  ...amounts({ thinnest: THINNEST }),
  ...factors({ slope: SLOPE }),
};

export default {
  'masks the face where the film is deep enough, and wipes the rest of it': (backend) =>
    expectStep(backend, 'cover', JOB, ({ x, y }, before) => {
      const depth = valueAt(before[SOURCE], 'depth', x, y) - THINNEST;
      if (depth > 0) return { mask: near(depth * SLOPE, AMOUNT_STEP, 1) };
      return { mask: 0, heat: 0, dryness: 0, browning: 0 };
    }),
};
