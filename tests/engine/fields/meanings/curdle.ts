import { expect } from 'vitest';

import { sum } from '../../../../src/engine/math/scalar.ts';
import { lay, PLACES, run, TARGET, totalOf, valueAt } from './support/surfaces.ts';
import { factors } from './support/units.ts';

const JOB = { surface: TARGET, x: 60, y: 70, radius: 12, seed: 5, ...factors({ grip: 0.75 }) };
const HALF_SET = { [TARGET]: { mask: 1, depth: 0.25, firm: 0.125, curd: 0 } };

/** Where the depth lies along an axis, on average. */
function middleOf(words, axis) {
  const moments = PLACES.map((place) => place[axis] * valueAt(words, 'depth', place.x, place.y));
  return sum(moments) / totalOf(words, 'depth');
}

export default {
  'makes and loses nothing, set or runny, at the rim too': async (backend) => {
    const before = lay(backend)[TARGET];
    const after = (await run(backend, 'curdle', { ...JOB, x: 125, alongY: 0, shift: 4 }))[TARGET];
    expect(after).not.toEqual(before);
    for (const field of ['depth', 'firm'])
      expect(totalOf(after, field)).toBe(totalOf(before, field));
  },

  'pushes the film the way that it goes, and no other': async (backend) => {
    const before = lay(backend, HALF_SET)[TARGET];
    const after = (await run(backend, 'curdle', { ...JOB, alongY: 1, shift: -3 }))[TARGET];
    expect(middleOf(after, 'y')).toBeLessThan(middleOf(before, 'y') - 0.01);
    expect(middleOf(after, 'x')).toBeCloseTo(middleOf(before, 'x'), 9);
  },

  'turns all that has set under its head to curd, and none away from it': async (backend) => {
    lay(backend, HALF_SET);
    const after = (await run(backend, 'curdle', { ...JOB, alongY: 0, shift: 2 }))[TARGET];
    const wrong = PLACES.filter(({ x, y }) => {
      const [away, curd] = [Math.hypot(x - JOB.x, y - JOB.y), valueAt(after, 'curd', x, y)];
      if (away < JOB.radius) return curd !== valueAt(after, 'firm', x, y);
      return away > JOB.radius + 2 && curd !== 0;
    });
    expect(wrong).toEqual([]);
  },
};
