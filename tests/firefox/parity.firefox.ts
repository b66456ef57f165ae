// A second WGSL compiler and a second JavaScript engine must give the bits that Node gives.
import { beforeAll, describe, expect, it } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { CpuBackend } from '../../src/engine/fields/cpu/cpu-backend.ts';
import { SURFACE_WORDS } from '../../src/engine/fields/layout.ts';
import { KERNEL_NAMES } from '../../src/engine/fields/ops.ts';
import { KITCHEN_SURFACES } from '../../src/sim/surfaces.ts';
import goldens from '../goldens/days.json';
import { GOLDEN_STYLES, goldenName } from '../support/goldens.ts';
import { askFirefox } from './firefox.ts';
import { type Findings, GPU_DAYS, kernelHash } from './hashes.ts';

const mirror = new CpuBackend(KITCHEN_SURFACES);
let firefox: Findings;

beforeAll(async () => {
  firefox = await askFirefox();
  console.log(`${firefox.userAgent}, on ${firefox.adapter}`);
});

it('ran in Firefox, which refused nothing', () => {
  expect(firefox.userAgent).toContain('Firefox/');
  expect(firefox.gpuErrors).toEqual([]);
});

describe.each(KERNEL_NAMES)('%s', (kernel) => {
  it('is equal on both backends', () => {
    const { words, differing, account } = firefox.parity[kernel]!;
    expect(differing, account).toBe(0);
    expect(words).toBeGreaterThan(SURFACE_WORDS);
  });

  it("gives Node's hash on both backends", async () => {
    const hash = await kernelHash(mirror, kernel);
    expect(firefox.kernels[kernel]).toEqual({ gpu: hash, cpu: hash });
  });
});

describe.each(DAYS)('day $number', (day) => {
  it.each(GOLDEN_STYLES)('gives the %s golden on the mirror', (style) => {
    expect(firefox.cooks.cpu[goldenName(day, style)]).toEqual(goldens[goldenName(day, style)]);
  });
});

it.each(DAYS.filter(({ number }) => GPU_DAYS.includes(number)))(
  'day $number gives the careful golden on the GPU',
  (day) => {
    const name = goldenName(day, 'careful');
    expect(firefox.cooks.gpu[name]).toEqual(goldens[name]);
  },
);
