import { expect } from 'vitest';

import { fieldOf } from '../../../../src/engine/fields/layout.ts';
import { TUNING } from '../../../../src/stations/grill/tuning.ts';
import { expectStep, near } from './support/expect-step.ts';
import { lay, TARGET, totalOf } from './support/surfaces.ts';
import { AMOUNT_STEP, factors } from './support/units.ts';

const WAFTS = 20;

export default {
  'keeps a share of the heat and of the depth, then lights a share of what is dark': (backend) => {
    const shares = { heatKept: 0.8125, depthKept: 0.9375, stoke: 0.3125 };
    return expectStep(backend, 'smoulder', { surface: TARGET, ...factors(shares) }, (texel) => {
      const [depth, glowing] = [texel.spread * shares.depthKept, texel.heat * shares.heatKept];
      const lit = shares.stoke * Math.max(0, depth - glowing);
      return { spread: near(depth, AMOUNT_STEP), heat: near(glowing + lit, 2 * AMOUNT_STEP) };
    });
  },

  'burns coal when fanned, and makes no texel hotter than its coals were deep': async (backend) => {
    const bed = { spread: ({ u }) => 2 * u, heat: ({ u, v }) => 2 * u * v };
    const before = lay(backend, { [TARGET]: bed })[TARGET];
    for (let waft = 0; waft < WAFTS; waft++)
      backend.run({
        kernel: 'smoulder',
        jobs: [{ surface: TARGET, ...factors(TUNING.coals.fanned) }],
      });
    const [after] = await backend.read([TARGET]);
    const depths = fieldOf(before, 'spread');
    expect(fieldOf(after, 'heat').some((heat, index) => heat > depths[index])).toBe(false);
    expect(totalOf(after, 'spread')).toBeLessThan(0.8 * totalOf(before, 'spread'));
  },
};
