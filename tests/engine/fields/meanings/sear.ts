import { GRID_SIZE } from '../../../../src/engine/fields/layout.ts';
import { lerp } from '../../../../src/engine/math/scalar.ts';
import { ASKEW, heatBetweenTexels, noise, placed, smoothstep, triangle } from './support/curves.ts';
import { expectStep, near } from './support/expect-step.ts';
import { SOURCE, TARGET } from './support/surfaces.ts';
import { FACTOR_STEP, factors, LARGEST_FACTOR } from './support/units.ts';

const COUNTS = { surface: TARGET, bed: SOURCE, placement: factors(ASKEW), bars: 7, seed: 1234 };
const GRATE = { onBar: 1.5, inGap: 0.625, surround: 0.1875, flare: 0 };
/** From the middle of a gap to the middle of a bar. */
const MARK = { from: 1 / 2, to: 5 / 6 };
const LICKS = 3;

function expectSear(backend, shares) {
  const { onBar, inGap, surround, flare } = shares;
  return expectStep(backend, 'sear', { ...COUNTS, ...factors(shares) }, (texel, before) => {
    if (texel.mask === 0) return { heat: 0 };
    const onBed = placed(ASKEW, texel);
    const below = heatBetweenTexels(before[SOURCE], onBed);
    const bar = smoothstep(
      triangle(((onBed.x + 0.5) / GRID_SIZE) * COUNTS.bars),
      MARK.from,
      MARK.to,
    );
    const lick = smoothstep(noise(COUNTS.seed, texel.u * LICKS, texel.v * LICKS));
    const heat = surround + below * lerp(inGap, onBar, bar) + flare * lick;
    return { heat: near(heat, (5 + 4 * below + 10 * flare) * FACTOR_STEP, LARGEST_FACTOR) };
  });
}

export default {
  'gives food heat from all round and from the bed, more on a bar, and none outside': (backend) =>
    expectSear(backend, GRATE),

  'adds a flare where the flames lick': (backend) => expectSear(backend, { ...GRATE, flare: 1.75 }),
};
