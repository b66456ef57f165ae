import { dome, noise, smoothstep, stray } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { TARGET } from './support/surfaces.ts';
import { AMOUNT_STEP, factors, LARGEST_AMOUNT } from './support/units.ts';

const COUNTS = { surface: TARGET, seed: 32, blotches: 6 };
const NONE = { blotchDepth: 0, middleDepth: 0, topDepth: 0, riseDepth: 0, leeDepth: 0 };
const TOP = { from: 0.6, to: 0.8 };
/** As a share of the heat. */
const BOUND = 6e-4;

export default {
  'leaves the pattern as it is when every depth is zero': (backend) =>
    expectStep(backend, 'hotspots', { ...COUNTS, ...NONE }, () => ({})),

  'scales heat by blotches, a hot middle, a hot top, a rise and a lee, up to the most that fits': (
    backend,
  ) => {
    const { seed, blotches } = COUNTS;
    const depths = {
      blotchDepth: 0.375,
      middleDepth: 0.25,
      topDepth: 0.3125,
      riseDepth: 0.5,
      leeDepth: 0.4375,
    };
    return expectStep(backend, 'hotspots', { ...COUNTS, ...factors(depths) }, ({ heat, u, v }) => {
      const marked =
        heat *
        stray(noise(seed, u * blotches, v * blotches), depths.blotchDepth) *
        stray(dome(u - 0.5, v - 0.5, 0.5), depths.middleDepth) *
        stray(smoothstep(v, TOP.from, TOP.to), depths.topDepth) *
        stray(v, depths.riseDepth) *
        stray(u, depths.leeDepth);
      return { heat: near(marked, marked * BOUND + 10 * AMOUNT_STEP, LARGEST_AMOUNT) };
    });
  },
};
