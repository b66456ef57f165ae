import { expect } from 'vitest';

import { fieldOf, GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { placement } from '../../../../src/sim/sources/pattern.ts';
import { lerp } from '../../../../src/engine/math/scalar.ts';
import { ASKEW, heatBetweenTexels, placed, smoothstep } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { countDiffering, lay, OTHER, run, SOURCE, TARGET } from './support/surfaces.ts';
import { cutTo, FACTOR_STEP, factors } from './support/units.ts';

const RIM = { rimHeat: 0.375, rimSteepness: 3 };
const JOB = { surface: TARGET, source: SOURCE, placement: factors(ASKEW), ...factors(RIM) };
const WHOLE = { mask: 1 };

export default {
  'gives food the heat from where it lies, less toward the outline and none outside': (backend) =>
    expectStep(backend, 'expose', JOB, (texel, before) => {
      const depth = cutTo(FACTOR_STEP, texel.mask);
      if (depth === 0) return { heat: 0 };
      const offered = heatBetweenTexels(before[SOURCE], placed(ASKEW, texel));
      const share = lerp(RIM.rimHeat, 1, smoothstep(depth * RIM.rimSteepness));
      return { heat: near(offered * share, (4 + 3 * offered) * FACTOR_STEP) };
    }),

  'gives a plane of heat back, and holds to the edge of its own tile': (backend) => {
    const plane = ({ x, y }) => (x + 2 * y) / GRID_SIZE;
    const meaning = (texel) => ({ heat: near(plane(placed(ASKEW, texel)), 2 * FACTOR_STEP) });
    return expectStep(backend, 'expose', JOB, meaning, {
      [TARGET]: WHOLE,
      [SOURCE]: { heat: plane },
    });
  },

  'gives a food turned half a turn the same heat map, turned': async (backend) => {
    lay(backend, { [TARGET]: WHOLE, [OTHER]: WHOLE });
    const job = (surface, turned) => ({
      ...JOB,
      surface,
      placement: placement({ x: turned, y: turned }),
    });
    const after = await run(backend, 'expose', job(TARGET, false), job(OTHER, true));
    const [straight, turned] = [TARGET, OTHER].map((surface) => fieldOf(after[surface], 'heat'));
    expect(Math.max(...straight)).toBeGreaterThan(0);
    expect(countDiffering(turned, straight.toReversed())).toBe(0);
  },
};
