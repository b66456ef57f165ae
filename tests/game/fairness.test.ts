import { describe, expect, test } from 'vitest';

import { GEAR } from '../../src/content/gear.ts';
import { DAYS } from '../../src/content/days.ts';
import { play } from '../../src/cooks/cooks.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { withGear } from '../../src/game/gear.ts';
import { TICKS_PER_SECOND } from '../../src/kitchen/clock.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const SEEDS = [0, 1];
const resultOf = async (day, seed, style) =>
  (await play(planFor(day, seed), style, mirror())).result;

describe.each(DAYS)('day $number', (day) => {
  test('the careful cook gets an S within three minutes, and hears new lines on each try', async () => {
    let heard = [];
    for (const seed of SEEDS) {
      const { grade, ticks, lines } = await resultOf(day, seed, 'careful');
      expect(grade, `seed ${seed}`).toBe('S');
      expect(ticks).toBeLessThan(180 * TICKS_PER_SECOND);
      expect(lines.filter((line) => heard.includes(line))).toEqual([]);
      heard = lines;
    }
  });

  test('the careless cook gets a C or worse, with advice', async () => {
    const { grade, criteria, lines } = await resultOf(day, 0xffffffff, 'careless');
    expect(['C', 'D', 'F']).toContain(grade);
    expect(criteria.filter(({ advice }) => advice)).toHaveLength(1);
    expect(lines.join()).not.toMatch(/[{}]|undefined|NaN/);
  });
});

const pairings = [
  ...GEAR.toaster.flatMap((gear) => [
    [2, gear],
    [3, gear],
  ]),
  ...GEAR.oven.map((gear) => [13, gear]),
  ...GEAR.knife.map((gear) => [5, gear]),
  [19, 'electric'],
  ...[20, 21, 22].map((day) => [day, 'cheap_electric']),
  [16, 'induction'],
];

test.each(pairings)('the careful cook gets an S on day %d with %s', async (day, gear) => {
  expect((await resultOf(withGear(dayNumbered(day), gear), 4, 'careful')).grade).toBe('S');
});
