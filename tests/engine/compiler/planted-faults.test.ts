// One text now feeds both backends. These show that what checks it can still fail.
import { describe, expect, onTestFinished, test } from 'vitest';

import { SELECT } from '../../../src/engine/fields/compiler/check/meanings.ts';
import { PRIMITIVES } from '../../../src/engine/fields/compiler/ir/primitives.ts';
import { checkParity, PARITY_SURFACES } from '../../../src/engine/fields/parity/parity.ts';
import { MEANINGS } from '../fields/meanings/support/all.ts';
import { mirror, realGpu } from '../../support/backends.ts';
import { editedKernel, withKernel } from '../../support/edited-shaders.ts';
import { firstDisagreement } from './support/run-program.ts';

/** Fewer than the random test draws. */
const PROGRAMS = 300;
const pair = { gpu: await realGpu(PARITY_SURFACES), cpu: mirror(PARITY_SURFACES) };

function plant(table, key, fault) {
  const sound = table[key];
  table[key] = fault;
  onTestFinished(() => void (table[key] = sound));
}

describe('a fault in the compiler fails the random programs', () => {
  const { i32: select } = SELECT;
  test.each([
    [
      'a signed shift that brings in zeros',
      PRIMITIVES.shiftRightSigned,
      'wide',
      PRIMITIVES.shiftRight.wide,
    ],
    ['an unsigned minimum taken as signed', PRIMITIVES.min, 'wide', PRIMITIVES.minSigned.wide],
    [
      "select in WebAssembly's order",
      SELECT,
      'i32',
      (first, second, truth) => select(second, first, truth),
    ],
  ])('%s', async (_, table, key, fault) => {
    plant(table, key, fault);
    expect(await firstDisagreement(pair.gpu.device, 0, PROGRAMS)).toBeTypeOf('number');
  });
});

test('a fault in a formula keeps parity, and fails what the kernel means', async () => {
  const linear = editedKernel('cook', 'times(dry, dry)', 'dry');
  const meaning =
    MEANINGS.cook['dries by the heat, then browns at a pace that rises with the square of dryness'];
  await meaning(pair.cpu);
  await withKernel([pair.gpu, pair.cpu], linear, async () => {
    expect(await checkParity(pair, 'cook')).toMatchObject({ differing: 0 });
    await expect(meaning(pair.cpu)).rejects.toThrow(/browning/);
  });
});
