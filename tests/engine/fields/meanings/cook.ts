import { expect } from 'vitest';

import { DEFAULT_TUNING } from '../../../../src/content/tuning.ts';
import { TICK_SECONDS } from '../../../../src/sim/clock.ts';
import { cookJob } from '../../../../src/sim/items/cook.ts';
import { AMOUNT_MAX, FACTOR_ONE, shareOf } from '../../../../src/engine/math/fixed.ts';
import { randomStream } from '../../../../src/engine/math/random.ts';
import { lerp } from '../../../../src/engine/math/scalar.ts';
import { expectStep, near } from './support/expect-step.ts';
import { countDiffering, lay, run, TARGET } from './support/surfaces.ts';
import { AMOUNT_STEP, amounts, cutTo, FACTOR_STEP, LARGEST_AMOUNT } from './support/units.ts';

const { cooking, foods } = DEFAULT_TUNING;

function cooked({ heat, dryness, browning }, rates, wetPace, ticks) {
  const dose = cutTo(FACTOR_STEP, heat);
  for (let tick = 0; dose > 0 && tick < ticks; tick++) {
    dryness += dose * rates.drying;
    browning += dose * rates.browning * lerp(wetPace, 1, Math.min(dryness, 1) ** 2);
  }
  return { dryness, browning };
}

export default {
  'dries by the heat, then browns at a pace that rises with the square of dryness': async (
    backend,
  ) => {
    const [rates, wetPace] = [{ drying: 0.046875, browning: 0.078125 }, 0.1875];
    for (const ticks of [0, 1, 3]) {
      const job = { surface: TARGET, ticks, ...amounts(rates), wetPace: shareOf(wetPace) };
      await expectStep(backend, 'cook', job, (texel) => {
        const { dryness, browning } = cooked(texel, rates, wetPace, ticks);
        const bound = ticks * (AMOUNT_STEP + 4 * FACTOR_STEP * texel.heat * rates.browning);
        return { dryness: Math.min(dryness, 1), browning: near(browning, bound, LARGEST_AMOUNT) };
      });
    }
  },

  'stays within 3e-4 of that over 600 ticks of toasting': (backend) => {
    const [ticks, output, heats] = [600, 6, [0.1, 0.5, 0.77, 1, 1.5]];
    const dose = output * TICK_SECONDS;
    const rates = { drying: dose * cooking.dryingRate, browning: dose * cooking.browningRate };
    const meaning = (texel) => {
      const { dryness, browning } = cooked(texel, rates, cooking.wetPace, ticks);
      return { dryness: near(dryness, 3e-4, 1), browning: near(browning, 3e-4) };
    };
    const raw = { heat: ({ index }) => heats[index] ?? 0, dryness: 0, browning: 0 };
    const job = cookJob(TARGET, foods.white, cooking, output, 1, ticks);
    return expectStep(backend, 'cook', job, meaning, { [TARGET]: raw });
  },

  'gives the same bits for a run of ticks as for single ticks': async (backend) => {
    const ticks = 50;
    lay(backend);
    const batched = await run(backend, 'cook', cookJob(TARGET, foods.rye, cooking, 7, 1, ticks));
    lay(backend);
    for (let tick = 0; tick < ticks; tick++)
      backend.run({ kernel: 'cook', jobs: [cookJob(TARGET, foods.rye, cooking, 7, 1, 1)] });
    const [stepped] = await backend.read([TARGET]);
    expect(countDiffering(stepped, batched[TARGET])).toBe(0);
  },

  'never undoes browning or dryness, at any rate': async (backend) => {
    const random = randomStream(1, 'rates');
    const rates = [0, 1, AMOUNT_MAX >>> 12, AMOUNT_MAX >>> 4, AMOUNT_MAX];
    for (const drying of rates) {
      for (const browning of rates.slice(-3)) {
        const before = lay(backend)[TARGET];
        const wetPace = random.pick([0, shareOf(0.3), FACTOR_ONE]);
        const job = { surface: TARGET, ticks: random.whole(1, 12), drying, browning, wetPace };
        const after = (await run(backend, 'cook', job))[TARGET];
        expect(after.every((word, index) => word >= before[index])).toBe(true);
      }
    }
  },
};
