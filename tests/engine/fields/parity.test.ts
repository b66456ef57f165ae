import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

import { SHADER_FILES } from '../../../src/engine/fields/kernels/shader-files.ts';
import { KERNEL_NAMES } from '../../../src/engine/fields/ops.ts';
import { PARITY_CASES } from '../../../src/engine/fields/parity/cases.ts';
import { inputsFor } from '../../../src/engine/fields/parity/inputs.ts';
import {
  checkParity,
  PARITY_SURFACES,
  parityOp,
} from '../../../src/engine/fields/parity/parity.ts';
import { mirror, QUICK, realGpu } from '../../support/backends.ts';
import { editedKernel, withKernel } from '../../support/edited-shaders.ts';
import { expectParity } from '../../support/parity-report.ts';
import { scratchFolder } from '../../support/scratch.ts';

const SEEDS = QUICK ? 1 : 4;
const pair = { gpu: await realGpu(PARITY_SURFACES), cpu: mirror(PARITY_SURFACES) };
const scratch = scratchFolder();

test('every shader is listed, and has a parity case', () => {
  const shaders = readdirSync('shaders')
    .filter((name) => name.endsWith('.wgsl'))
    .map((name) => name.replace('.wgsl', ''))
    .toSorted();
  expect(KERNEL_NAMES.toSorted()).toEqual(shaders);
  expect(Object.keys(PARITY_CASES).toSorted(), 'src/engine/fields/parity/cases.ts').toEqual(
    shaders,
  );
  expect(() => parityOp('stale', inputsFor(1, 'random'))).toThrow('stale has no parity case');
});

test('no shader has a raw shift outside the includes that define the number formats', () => {
  const shifting = Object.keys(SHADER_FILES).filter((file) =>
    /\s(<<|>>)=?\s/.test(SHADER_FILES[file]),
  );
  expect(shifting.toSorted()).toEqual(['include/fixed.wgsl', 'include/hash.wgsl']);
});

test.each(KERNEL_NAMES)(
  '%s is equal on both backends, on random and extreme inputs',
  async (kernel) => {
    expectParity(await checkParity(pair, kernel, SEEDS));
  },
);

describe('a one-unit change to a shader on the GPU alone', () => {
  const parityWith = (kernel, from, to) =>
    withKernel([pair.gpu], editedKernel(kernel, from, to), () => checkParity(pair, kernel));

  test('fails, names the kernel, field and first texel, and writes both images', async () => {
    const comparison = await parityWith('cook', /BROWNING, ([\w.]+)\)/g, 'BROWNING, $1 + 1u)');
    const { gpu, cpu, index } = comparison.first;
    expect(gpu[index] - cpu[index]).toBe(1);
    expect(() => expectParity(comparison, scratch)).toThrow(
      /^cook: \d+ of \d+ words differ, first in browning of surface \d+ at texel \(\d+, 0\)/,
    );
    expect(readdirSync(scratch)).toEqual(
      expect.arrayContaining(['cook-browning-gpu.png', 'cook-browning-cpu.png']),
    );
  });

  test('fails in a reduction too', async () => {
    const comparison = await parityWith('glance', 'ONE_TEXEL / count', 'ONE_TEXEL / count + 1u');
    expect(() => expectParity(comparison, scratch)).toThrow(/^glance: .* first in result cells/);
  });
});
