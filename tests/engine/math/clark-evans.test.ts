import fc from 'fast-check';
import { expect, test } from 'vitest';

import { clarkEvans } from '../../../src/index.ts';
import { bitesOf } from '../../../src/stations/knife/judging/bites.ts';

const lattice = (side, place) =>
  Array.from({ length: side * side }, (_, index) => place(index % side, Math.floor(index / side)));

test('a square lattice gives 2', () => {
  expect(
    clarkEvans(
      lattice(10, (x, y) => ({ x, y })),
      100,
    ),
  ).toBeCloseTo(2, 12);
});

test('a triangular lattice gives the greatest value there is, 2.1491', () => {
  const rise = Math.sqrt(3) / 2;
  expect(
    clarkEvans(
      lattice(12, (x, y) => ({ x: x + (y % 2) / 2, y: y * rise })),
      144 * rise,
    ),
  ).toBeCloseTo(2 / Math.sqrt(rise), 12);
});

test('a heap, one point and none all give 0', () => {
  const point = { x: 3, y: 4 };
  expect([[point, point, point], [point], []].map((points) => clarkEvans(points, 1))).toEqual([
    0, 0, 0,
  ]);
});

test('it is the definition, worked out pair by pair', () => {
  const coordinate = fc.integer({ min: -50, max: 50 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 2, maxLength: 40 }),
      (points) => {
        const nearest = points.map((point, index) =>
          Math.min(
            ...points.toSpliced(index, 1).map(({ x, y }) => Math.hypot(x - point.x, y - point.y)),
          ),
        );
        const mean = nearest.reduce((total, distance) => total + distance) / points.length;
        expect(clarkEvans(points, 7)).toBeCloseTo(mean / (0.5 * Math.sqrt(7 / points.length)), 9);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('bad input names its argument', () => {
  expect(() => clarkEvans([{ x: 0, y: NaN }], 1)).toThrow('points: 0.y');
  expect(() => clarkEvans([], 0)).toThrow('area');
});

test('the 16 bites of any shape are equal', () => {
  const triangle = Array.from({ length: 128 * 128 }, (_, texel) => texel).filter(
    (texel) => texel % 128 < texel >> 7,
  );
  const bites = bitesOf(triangle);
  const sizes = Array.from(
    { length: 16 },
    (_, bite) => bites.filter((number) => number === bite).length,
  );
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  expect(sizes.reduce((total, size) => total + size)).toBe(triangle.length);
});
