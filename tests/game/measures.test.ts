import { expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { MEASURES, measuresStarting, takeMeasure } from '../../src/cooks/measures/index.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { mirror, realGpu } from '../support/backends.ts';

const gpu = await realGpu();

test.each(MEASURES.map((measure) => [measure.id, measure]))(
  '%s passes, with one value on both backends',
  async (_, measure) => {
    const onMirror = await takeMeasure(measure, { backend: mirror(), tuning: DEFAULT_TUNING });
    expect(onMirror).toMatchObject({ pass: true });
    expect(await takeMeasure(measure, { backend: gpu, tuning: DEFAULT_TUNING })).toEqual(onMirror);
  },
);

test.each([
  ['toast.golden', { 'breads.white.sugar': 1.2 }],
  [
    'toast.topEdge',
    { 'toasters.glass_toaster.pattern.pastLip': 1, 'toasters.glass_toaster.pattern.rimHeat': 1 },
  ],
  ['chase.gas', { 'fuels.gas.rise': 2 }],
  ['oven.unevenRatio', { 'sources.oven_fan.hotTop': 0.26 }],
])('%s comes from the rules, and fails under %o', async (id, changes) => {
  const [measure] = measuresStarting(id);
  expect(
    await takeMeasure(measure, { backend: mirror(), tuning: applyTuning(changes) }),
  ).toMatchObject({ pass: false });
});
