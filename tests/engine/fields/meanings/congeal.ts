import { expectStep, near } from './support/expect-step.ts';
import { SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { amounts, cutTo, FACTOR_STEP, factors } from './support/units.ts';

const [SETTING, INSULATION, SLOWEST] = [0.0625, 1.5, 0.25];
const JOB = {
  surface: TARGET,
  face: SOURCE,
  ...amounts({ setting: SETTING }),
  ...factors({ insulation: INSULATION }),
};

export default {
  "sets by the face's heat or else by 1, more slowly the more has set, and no more than there is": (
    backend,
  ) =>
    expectStep(backend, 'congeal', JOB, ({ x, y, spread: depth, damage: firm }, before) => {
      const pace = Math.max(1 - INSULATION * firm, SLOWEST);
      const heat = cutTo(FACTOR_STEP, valueAt(before[SOURCE], 'heat', x, y)) || 1;
      const gain = SETTING * pace * heat;
      return { damage: near(firm + gain, FACTOR_STEP, Math.min(depth, 1)) };
    }),
};
