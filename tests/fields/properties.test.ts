// Twins can share a bug, so these check the mirror against arithmetic that it does not use.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { sampleBilinear } from '../../src/fields/cpu/include/surface.ts';
import {
  BROWNING,
  FIELD_NAMES,
  fieldOf,
  FIELDS,
  GRID_SIZE,
  HEAT,
  SURFACE_WORDS,
  TEXELS,
} from '../../src/fields/layout.ts';
import { isReduction, KERNEL_NAMES, displayJob } from '../../src/fields/ops.ts';
import { INPUT_MODES, inputsFor } from '../../src/fields/parity/inputs.ts';
import { parityOp } from '../../src/fields/parity/parity.ts';
import { statisticsJob, summariesOf } from '../../src/fields/summary.ts';
import { cookJob } from '../../src/kitchen/cooking.ts';
import { exposeJob, placement } from '../../src/kitchen/heat-map.ts';
import { AMOUNT_MAX, AMOUNT_ONE, FACTOR_ONE } from '../../src/math/fixed.ts';
import { mean, standardDeviation } from '../../src/math/scalar.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor, toastFor } from '../support/cooking.ts';

const { cooking, breads, toasters } = DEFAULT_TUNING;
const SEEDED = { seed: 1, numRuns: 12 };

function filled(seed, mode = 'random', count = 2) {
  const backend = mirror(count);
  const inputs = inputsFor(seed, mode);
  for (let surface = 0; surface < count; surface++) backend.write(surface, inputs.surface());
  return { backend, inputs };
}

const surfaceOf = async (backend, surface = 0) => (await backend.read([surface]))[0];
const differing = (first, second) => first.filter((word, index) => word !== second[index]).length;

describe.each(INPUT_MODES)('on %s inputs', (mode) => {
  test.each(KERNEL_NAMES)(
    '%s keeps every field in range and other surfaces untouched',
    async (kernel) => {
      const { backend, inputs } = filled(3, mode, 3);
      const bystander = await surfaceOf(backend, 2);
      const op = parityOp(kernel, inputs, [0], 1);
      if (isReduction(op)) backend.probe(op.kernel, op.jobs);
      else backend.run(op);
      const words = await surfaceOf(backend);
      for (const name of FIELD_NAMES)
        expect(Math.max(...fieldOf(words, name)), name).toBeLessThanOrEqual(FIELDS[name].max);
      expect(differing(await surfaceOf(backend, 2), bystander)).toBe(0);
    },
  );
});

describe('cook', () => {
  test('never undoes browning or dryness, at any rate', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.constantFrom(...INPUT_MODES), async (seed, mode) => {
        const { backend, inputs } = filled(seed, mode);
        const before = await surfaceOf(backend);
        backend.run(parityOp('cook', inputs, [0], 1));
        expect((await surfaceOf(backend)).every((word, index) => word >= before[index])).toBe(true);
      }),
      SEEDED,
    ));

  test('gives the same bits for a run of ticks as for single ticks', async () => {
    const [stepped, batched] = [filled(5).backend, filled(5).backend];
    for (let tick = 0; tick < 50; tick++)
      stepped.run({ kernel: 'cook', jobs: [cookJob(0, breads.rye, cooking, 7)] });
    batched.run({ kernel: 'cook', jobs: [cookJob(0, breads.rye, cooking, 7, 50)] });
    expect(differing(await surfaceOf(stepped), await surfaceOf(batched))).toBe(0);
  });

  test('stays within 3e-4 of its formula in doubles over 600 ticks', async () => {
    const backend = mirror(1);
    const words = new Uint32Array(SURFACE_WORDS);
    const heats = [0.1, 0.5, 0.77, 1, 1.5].map(
      (heat) => Math.round(heat * FACTOR_ONE) / FACTOR_ONE,
    );
    fieldOf(words, 'heat').set(heats.map((heat) => heat * AMOUNT_ONE));
    backend.write(0, words);
    backend.run({ kernel: 'cook', jobs: [cookJob(0, breads.white, cooking, 6, 600)] });
    const browned = fieldOf(await surfaceOf(backend), 'browning');
    heats.forEach((heat, texel) => {
      let [dryness, browning] = [0, 0];
      for (let tick = 0; tick < 600; tick++) {
        dryness = Math.min(1, dryness + 0.1 * heat * cooking.dryingRate);
        browning +=
          0.1 *
          heat *
          cooking.browningRate *
          (cooking.wetPace + (1 - cooking.wetPace) * dryness ** 2);
      }
      expect(Math.abs(browned[texel] / AMOUNT_ONE - browning)).toBeLessThan(3e-4);
    });
  });
});

test('toasting leaves nothing outside the mask, and browns all that is inside', async () => {
  const { cook, kitchen } = await cookBy(planFor(1), [load('white'), toastFor(30)]);
  for (const words of await cook.backend.read(kitchen.toaster.faces)) {
    const mask = fieldOf(words, 'mask');
    for (const name of FIELD_NAMES)
      expect(
        fieldOf(words, name).some((word, texel) => word > 0 && mask[texel] === 0),
        name,
      ).toBe(false);
    expect(fieldOf(words, 'browning').every((word, texel) => word > 0 || mask[texel] === 0)).toBe(
      true,
    );
  }
});

test('a food turned half a turn takes the same heat map, turned', async () => {
  const { backend } = filled(9, 'random', 3);
  const whole = new Uint32Array(SURFACE_WORDS).fill(AMOUNT_ONE, 0, TEXELS);
  for (const surface of [0, 1]) backend.write(surface, whole);
  const job = (surface, turned) =>
    exposeJob(surface, 2, toasters.glass_toaster.pattern, placement({ x: turned, y: turned }));
  backend.run({ kernel: 'expose', jobs: [job(0, false), job(1, true)] });
  const [straight, turned] = (await backend.read([0, 1])).map((words) => fieldOf(words, 'heat'));
  expect(Math.max(...straight)).toBeGreaterThan(0);
  expect(differing(turned, straight.toReversed())).toBe(0);
});

test('bilinear sampling gives a plane back, and holds to the edge of its own tile', () => {
  const fields = new Uint32Array(2 * SURFACE_WORDS).fill(AMOUNT_MAX);
  const plane = (x, y) => (x + 2 * y) / GRID_SIZE;
  for (let texel = 0; texel < TEXELS; texel++)
    fields[HEAT * TEXELS + texel] = plane(texel % GRID_SIZE, texel >> 7) * AMOUNT_ONE;
  const position = fc.integer({ min: -20 * FACTOR_ONE, max: 150 * FACTOR_ONE });
  const held = (at) => Math.min(Math.max(at / FACTOR_ONE, 0), GRID_SIZE - 1);
  fc.assert(
    fc.property(position, position, (x, y) => {
      expect(
        Math.abs(sampleBilinear(fields, 0, HEAT, x, y) - plane(held(x), held(y)) * FACTOR_ONE),
      ).toBeLessThan(2);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(INPUT_MODES)(
  'statistics count masked texels only, and do not overflow on %s inputs',
  async (mode) => {
    const { backend } = filled(11, mode);
    const words = await surfaceOf(backend);
    const values = Array.from(fieldOf(words, 'browning'), (amount) => amount / AMOUNT_ONE).filter(
      (_, texel) => words[texel] > 0,
    );
    const [summary] = await summariesOf(backend, [statisticsJob(0, 'browning', 0.9)]);
    expect(summary.texels).toBe(values.length);
    expect(summary.mean).toBeCloseTo(mean(values), 3);
    expect(summary.stdev).toBeCloseTo(standardDeviation(values), 3);
    expect(summary.lowest).toBeCloseTo(Math.min(...values), 3);
    expect(summary.highest).toBeCloseTo(Math.max(...values), 3);
    expect(summary.reaching).toBe(values.filter((value) => value >= 0.9).length / values.length);
  },
);

test('a checksum notices one unit in any word, and two words changing places', async () => {
  const { backend } = filled(13);
  const words = await surfaceOf(backend);
  const checksumOf = (changed) => {
    backend.write(0, changed);
    return backend.probe('checksum', [{ surface: 0, field: BROWNING }]).value;
  };
  const original = checksumOf(words);
  const word = fc.integer({ min: BROWNING * TEXELS, max: (BROWNING + 1) * TEXELS - 2 });
  fc.assert(
    fc.property(word, (at) => {
      expect(checksumOf(words.with(at, words[at] + 1))).not.toEqual(original);
      expect(checksumOf(words.with(at, words[at + 1]).with(at + 1, words[at]))).not.toEqual(
        original,
      );
    }),
    SEEDED,
  );
});

test('the display holds each field to a part in a thousand', async () => {
  const { backend } = filled(17);
  backend.run({ kernel: 'display', jobs: [displayJob(1)] });
  const [words, halves] = [await surfaceOf(backend, 1), await backend.readDisplay(1)];
  const valueOf = (half) =>
    half === 0 ? 0 : 2 ** ((half >> 10) - 15) * (1 + (half & 1023) / 1024);
  ['browning', 'soaked', 'spread', 'damage'].forEach((name, channel) => {
    const worst = fieldOf(words, name).reduce((most, amount, texel) => {
      const exact = amount / AMOUNT_ONE;
      return Math.max(
        most,
        Math.abs(valueOf(halves[4 * texel + channel]) - exact) / Math.max(exact, 0.125),
      );
    }, 0);
    expect(worst, name).toBeLessThan(1e-3);
  });
});
