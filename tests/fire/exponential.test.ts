import { expect, test } from 'vitest';

import { meanDecay, meanReciprocal } from '../../src/fire/exponential.ts';

const ARGUMENTS = [1 / 16, ...Array.from({ length: 400 }, (_, step) => 1.3 ** (step - 150))];

test.each([
  ['meanDecay', meanDecay, (x) => -Math.expm1(-x) / x],
  ['meanReciprocal', meanReciprocal, (x) => Math.log1p(x) / x],
])('%s agrees with the engine to 14 digits', (_, ours, engines) => {
  expect(ours(0)).toBe(1);
  const errors = ARGUMENTS.map((x) => Math.abs(ours(x) / engines(x) - 1));
  expect(Math.max(...errors)).toBeLessThan(1e-14);
});
