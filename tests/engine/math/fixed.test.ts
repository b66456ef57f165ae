import fc from 'fast-check';
import { expect, test } from 'vitest';

import { decay } from '../../../src/engine/math/decay.ts';
import {
  AMOUNT_MAX,
  amountOf,
  blend,
  ease,
  FACTOR_MAX,
  FACTOR_ONE,
  shareOf,
} from '../../../src/engine/math/fixed.ts';
import { circle, depthInside } from '../../../src/engine/math/geometry.ts';

const SEEDED = { seed: 1, numRuns: 2000 };
const upTo = (max) => fc.oneof(fc.constantFrom(0, max), fc.integer({ min: 0, max }));

test('blend is exact and never leaves its ends', () => {
  fc.assert(
    fc.property(upTo(FACTOR_MAX), upTo(FACTOR_MAX), upTo(FACTOR_ONE), (start, end, share) => {
      expect(blend(start, end, share)).toBe(
        Math.floor(start + ((end - start) * share) / FACTOR_ONE),
      );
    }),
    SEEDED,
  );
});

test('ease follows smoothstep and never passes 1', () => {
  const misses = Array.from({ length: FACTOR_ONE + 1 }, (_, share) => {
    const t = share / FACTOR_ONE;
    return t * t * (3 - 2 * t) * FACTOR_ONE - ease(share);
  });
  expect(Math.min(...misses)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...misses)).toBeLessThan(4);
  expect(ease(FACTOR_ONE)).toBe(FACTOR_ONE);
});

test('conversions hold any number to the range that a kernel expects', () => {
  expect([-1, 1e9].map(amountOf)).toEqual([0, AMOUNT_MAX]);
  expect([-1, 0.5, 1e9].map(shareOf)).toEqual([0, FACTOR_ONE / 2, FACTOR_ONE]);
});

test.each([0, 1e-9, 0.06, 1, 20, 500])('decay(%d) is e to the minus that', (x) => {
  expect(decay(x) / Math.exp(-x)).toBeCloseTo(1, 10);
});

test('a circle is round, and depth is signed', () => {
  const outline = circle({ x: 1, y: 2 }, 3);
  for (const { x, y } of outline)
    expect(Math.abs(Math.hypot(x - 1, y - 2) / 3 - 1)).toBeLessThan(0.035);
  expect(depthInside(outline, { x: 1, y: 2 })).toBeCloseTo(3, 1);
  expect(depthInside(outline, { x: 6, y: 2 })).toBeCloseTo(-2, 0);
});
