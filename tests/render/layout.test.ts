import { expect, test } from 'vitest';

import { FOODS } from '../../src/content/catalogue.ts';
import { layOut } from '../../src/render/layout.ts';
import { plate } from '../../src/render/serving/plating.ts';

const PLATE = [1.2, 3.2];
const PLATTER = [1.22, 4.02];
const STATIONS = [
  { extent: { back: [7.4, 11.8], front: [4.8, 11.8] } },
  { extent: { back: [-1, 2.3], front: [-3.8, 0.85] } },
  { extent: { back: [3.2, 4], front: [3.2, 4.3] } },
  { extent: { back: [-3.5, 2], front: [-6.2, 1.15] } },
  { extent: { back: [-7.2, 1.8], front: [-7.2, 2.1] }, sunk: 1.3 },
  { extent: { back: [3.4, 6], front: [3.4, 6] } },
];
const EVERY_SET = Array.from({ length: 2 ** STATIONS.length }, (_, bits) =>
  STATIONS.filter((_station, index) => bits & (1 << index)),
);

const proportions = { x: 1, y: 1, z: 1 };
const round = (radius) => ({ x: radius, y: radius });
const overlap = (one, other) => Math.min(one[1], other[1]) - Math.max(one[0], other[0]);
const pairsOf = (all) =>
  all.flatMap((one, index) => all.slice(0, index).map((other) => [one, other]));

test('a station by itself stands where it was drawn', () => {
  for (const station of STATIONS)
    expect(layOut([station], PLATE, false, false)[0].toArray()).toEqual([0, 0, 0]);
});

test('any set of stations stands clear of each other and of a platter', () => {
  for (const set of EVERY_SET) {
    const origins = layOut(set, PLATTER, true, false);
    for (const lane of ['back', 'front']) {
      const spans = set.map(({ extent }, index) => extent[lane].map((x) => x + origins[index].x));
      for (const pair of pairsOf(lane === 'front' ? [...spans, PLATTER] : spans))
        expect(overlap(...pair)).toBeLessThan(1e-9);
    }
  }
});

test('one on its own legs is outermost, and indoors is raised onto the worktop', () => {
  const origins = layOut(STATIONS, PLATE, false, true);
  const lefts = STATIONS.map(({ extent }, index) => extent.front[0] + origins[index].x);
  expect(Math.min(...lefts)).toBe(lefts[4]);
  expect(origins.map(({ y }) => y)).toEqual([0, 0, 0, 0, 1.3, 0]);
});

test.each([
  [{ white: 1 }, 0.8],
  [{ sausages: 6 }, 0.8],
  [{ white: 2, bacon: 1 }, 1.12],
  [{ white: 1, tomatoes: 1, egg: 3, chops: 2, chips: 1, sausages: 4 }, 1.44],
])('%j lie apart, and on the plate', (counts, radius) => {
  const courses = Object.entries(counts).map(([id, count]) => ({
    food: FOODS[id],
    proportions,
    count,
    most: count,
  }));
  const pieces = plate(courses, round(radius), false).flatMap((spots, index) => {
    const { room } = courses[index].food;
    expect(spots).toHaveLength(courses[index].count);
    return spots.map(({ x, z, width }) => ({
      across: [x - room.x * width, x + room.x * width],
      deep: [z - room.y * width, z + room.y * width],
      out: Math.hypot(x, z) + Math.min(room.x, room.y) * width,
    }));
  });
  for (const { out } of pieces) expect(out).toBeLessThan(radius * 1.1);
  for (const [one, other] of pairsOf(pieces))
    expect(Math.min(overlap(one.across, other.across), overlap(one.deep, other.deep))).toBeLessThan(
      0,
    );
});

test('a course keeps its place while the others come and go', () => {
  const laid = (count) => {
    const courses = [
      { food: FOODS.white, proportions, count: 1, most: 1 },
      { food: FOODS.sausages, proportions, count, most: 3 },
    ];
    return plate(courses, round(1.12), false)[0];
  };
  expect(laid(0)).toEqual(laid(3));
});
