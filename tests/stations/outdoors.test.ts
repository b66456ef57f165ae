import { expect, test } from 'vitest';

import { ZERO_CELSIUS } from '../../src/heat/core.ts';
import { mediumKelvin } from '../../src/stations/hob/rules/vessel.ts';
import { cookBy, planFor, verdictOf } from '../support/cooking.ts';
import { grillPlan, rakedCoals, toSide, windbreak } from '../support/grilling.ts';

const bowing = (strokes, secondsEach) =>
  Array.from({ length: strokes }, () => [{ type: 'outdoors.bow' }, secondsEach]).flat();
const light = { type: 'outdoors.light' };
const dial = (level) => ({ type: 'hob.dial', level });

test('tinder catches from quick strokes, and never from slow ones', async () => {
  const slow = await cookBy(planFor(25), [windbreak(), bowing(12, 2), dial(10), light]);
  expect(slow.refusals()).toEqual(['There is no ember to light it with.']);
  const quick = await cookBy(planFor(25), [windbreak(), bowing(9, 0.35), dial(10), light, 1]);
  expect(quick.kitchen.hob.output).toBeGreaterThan(5);
});

test('at camp the pot boils cool behind the windbreak, and in the open never does', async () => {
  const hottest = async (sheltered) => {
    const { kitchen, andThen } = await cookBy(planFor(25), [
      windbreak(),
      bowing(9, 0.35),
      windbreak(sheltered),
      dial(10),
    ]);
    let kelvin = 0;
    for (let second = 0; second < 50; second++) {
      await andThen([light, 1]);
      kelvin = Math.max(kelvin, mediumKelvin(kitchen.hob.heat));
    }
    return kelvin - ZERO_CELSIUS;
  };
  expect(await hottest(true)).toBeCloseTo(92, 0);
  expect(await hottest(false)).toBeLessThan(88);
});

test('on the beach one end fries, unless the pan is turned', async () => {
  const fry = async (turn) => {
    const side = [3, ...turn, 3, { type: 'hob.flip' }];
    const steps = [
      windbreak(),
      dial(7),
      6,
      { type: 'hob.food', inside: true },
      0.5,
      side,
      side,
      0.5,
      { type: 'hob.food', inside: false },
      1,
    ];
    return (await verdictOf(planFor(26), steps)).by['sear.ends'].score;
  };
  expect(await fry([])).toBeLessThan(7);
  expect(await fry([{ type: 'hob.turn' }])).toBe(10);
});

test('the neighbour comes for smoke, and not for a clean fire', async () => {
  const { kitchen, andThen } = await cookBy(grillPlan(15), [
    windbreak(),
    rakedCoals,
    toSide('left'),
    7,
  ]);
  expect(kitchen.outdoors.neighbour.remarks).toBe(0);
  await andThen([12]);
  expect(kitchen.outdoors.neighbour.remarks).toBeGreaterThan(0);
});
