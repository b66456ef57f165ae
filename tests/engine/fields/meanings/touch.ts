import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { ASKEW } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { SOURCE, TARGET, valueAt } from './support/surfaces.ts';
import { AMOUNT_STEP, amounts, cutTo, factors, READING_STEP, readings } from './support/units.ts';

const [HEAT_KEPT, WETTING, MELTING, CAPACITY] = [0.375, 0.25, 0.4375, 2.5];
const JOB = {
  surface: TARGET,
  source: SOURCE,
  placement: factors(ASKEW),
  ...factors({ heatKept: HEAT_KEPT }),
  ...amounts({ wetting: WETTING }),
  ...readings({ melting: MELTING, capacity: CAPACITY }),
};

function isCovered({ x, y }, source) {
  const column = Math.round(ASKEW.x + x * ASKEW.xPerColumn + y * ASKEW.xPerRow);
  const row = Math.round(ASKEW.y + x * ASKEW.yPerColumn + y * ASKEW.yPerRow);
  const onGrid = Math.min(column, row) >= 0 && Math.max(column, row) < GRID_SIZE;
  return onGrid && valueAt(source, 'mask', column, row) > 0;
}

export default {
  'shades, wets and melts just the texels that the other item covers': (backend) =>
    expectStep(backend, 'touch', JOB, (texel, before) => {
      if (!isCovered(texel, before[SOURCE])) return {};
      const [spread, soaked] = [
        cutTo(READING_STEP, texel.spread),
        cutTo(READING_STEP, texel.soaked),
      ];
      const melted = Math.min(spread, MELTING, Math.max(0, CAPACITY - soaked));
      return {
        heat: near(texel.heat * HEAT_KEPT, AMOUNT_STEP),
        dryness: Math.max(0, texel.dryness - WETTING),
        spread: spread - melted,
        soaked: soaked + melted,
      };
    }),
};
