import { expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { MEASURES, measuresStarting, takeMeasure } from '../../src/measures/index.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { EVERYTHING, mirror, realGpu } from '../support/backends.ts';

const gpu = await realGpu();

/** `npm run test:all` takes them all on the GPU, which takes a software adapter some minutes. */
const GPU_SAMPLE =
  /^(toast\.(heatMean|topEdge)|hob\.|knife\.(tear|scrapeChar)|rind\.dab|pan\.(baste|bitter))/;
const named = MEASURES.map((measure) => [measure.id, measure]);
const takeOn = (backend, measure) => takeMeasure(measure, { backend, tuning: DEFAULT_TUNING });

test.each(named)('%s passes', async (_, measure) => {
  expect(await takeOn(mirror(), measure)).toMatchObject({ pass: true });
});

test.each(named.filter(([id]) => EVERYTHING || GPU_SAMPLE.test(id)))(
  '%s has the same value on the GPU',
  async (_, measure) => {
    expect(await takeOn(gpu, measure)).toEqual(await takeOn(mirror(), measure));
  },
);

test.each([
  ['toast.golden', { 'foods.white.sugar': 1.2 }],
  [
    'toast.topEdge',
    {
      'toaster.toasters.glass_toaster.pattern.pastLip': 1,
      'toaster.toasters.glass_toaster.pattern.rimHeat': 1,
    },
  ],
  ['item.meltsUnder', { 'cooking.meltingRate': 0 }],
  ['item.soggy', { 'foods.tomatoes.wetness': 0 }],
  ['item.egg', { 'foods.egg.thicknessMetres': 0.04 }],
  ['chase.gas', { 'fuels.gas.rise': 2 }],
  ['oven.unevenRatio', { 'sources.oven_fan.hotTop': 0.26 }],
])('%s comes from the rules, and fails under %o', async (id, changes) => {
  const [measure] = measuresStarting(id);
  expect(
    await takeMeasure(measure, { backend: mirror(), tuning: applyTuning(changes) }),
  ).toMatchObject({ pass: false });
});
