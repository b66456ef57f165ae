// Parity shows that the backends agree. These say what each kernel must do.
import { describe, expect, test } from 'vitest';

import { KERNEL_NAMES } from '../../../src/engine/fields/ops.ts';
import { mirror } from '../../support/backends.ts';
import { MEANINGS } from './meanings/support/all.ts';
import { SURFACES } from './meanings/support/surfaces.ts';

const backend = mirror(SURFACES.length);

test('every kernel has a file that says what it means', () => {
  expect(Object.keys(MEANINGS).toSorted(), 'tests/fields/meanings/').toEqual(
    KERNEL_NAMES.toSorted(),
  );
});

describe.each(Object.keys(MEANINGS))('%s', (kernel) => {
  test.each(Object.keys(MEANINGS[kernel]))('%s', async (sentence) => {
    expect.hasAssertions();
    await MEANINGS[kernel][sentence](backend);
  });
});
