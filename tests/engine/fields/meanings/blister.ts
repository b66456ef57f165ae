import { expectStep, near } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { amounts, FACTOR_STEP, factors } from './support/units.ts';

const [SWELLING, DRYING, LACE] = [0.1875, 0.0625, 4];
const JOB = {
  surface: TARGET,
  ...factors({ swelling: SWELLING, lace: LACE }),
  ...amounts({ drying: DRYING }),
};

export default {
  'swells a bubble by its own size and the heat, toward 1, and dries what is lifted or thin': (
    backend,
  ) =>
    expectStep(backend, 'blister', JOB, ({ mask, heat, dryness, damage: before }) => {
      const lift = before + Math.min(before, 1 - before) * SWELLING * heat;
      const bared = Math.max(lift, 1 - LACE * mask);
      return {
        damage: near(lift, FACTOR_STEP),
        dryness: near(Math.min(dryness + DRYING * bared * heat, 1), 2 * FACTOR_STEP),
      };
    }),
};
