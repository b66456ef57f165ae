// What is dropped on a heap rests on it: it neither floats nor sinks in.
import { expect, test } from 'vitest';

import { drapeOver, Relief } from '../../src/render/food/relief.ts';

const SLAB = { disc: { x: -0.2, z: 0, radius: 0.2 }, depth: 0.1 };

function withSlab() {
  const relief = new Relief(1);
  const { y, rise } = relief.rest(SLAB.disc);
  relief.cover(SLAB.disc, { y: y + SLAB.depth, rise });
  return relief;
}

test('a disc lies flat on the plate, and flat on a broader one', () => {
  const restAt = (x) => withSlab().rest({ x, z: 0, radius: 0.1 });
  expect([restAt(0.3).y, restAt(0.3).rise.length()]).toEqual([0, 0]);
  expect(restAt(-0.2).y).toBeCloseTo(SLAB.depth);
  expect(restAt(-0.2).rise.length()).toBe(0);
});

test('one that overhangs another leans down to the plate', () => {
  const { y, rise } = withSlab().rest({ x: 0.12, z: 0, radius: 0.2 });
  expect(rise.x).toBeLessThan(0);
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(SLAB.depth);
});

test('something limp follows a mound, and nothing pokes through it', () => {
  const mound = (x, z) => 0.05 - 0.9 * (x * x + z * z);
  const { y, sag } = drapeOver(mound, 0.35);
  expect(y).toBeCloseTo(0.05);
  expect(sag).toBeCloseTo(0.9);
  expect(drapeOver(() => 0, 0.35)).toEqual({ y: 0, sag: 0 });
});
