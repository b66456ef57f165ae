import { expect, test } from 'vitest';

import { ZERO_CELSIUS } from '../../src/heat/core.ts';
import { stationIn, stationsIn } from '../../src/sim/station.ts';
import { mediumKelvin } from '../../src/stations/hob/rules/vessel.ts';
import { cookBy, usualPlan, verdictOf } from '../support/cooking.ts';
import { grillLid, grillPlan, rakedCoals, toSide, windbreak } from '../support/grilling.ts';
import { recipeDay } from '../support/recipes.ts';

const bowing = (strokes, secondsEach) =>
  Array.from({ length: strokes }, () => [{ type: 'outdoors.bow' }, secondsEach]).flat();
const light = { type: 'outdoors.light' };
const dial = (level) => ({ type: 'hob.dial', level });

test('tinder catches from quick strokes, and never from slow ones', async () => {
  const slow = await cookBy(usualPlan(25), [windbreak(), bowing(12, 2), dial(10), light]);
  expect(slow.refusals()).toEqual(['There is no ember to light it with.']);
  const quick = await cookBy(usualPlan(25), [windbreak(), bowing(9, 0.35), dial(10), light, 1]);
  expect(quick.kitchen.stations.hob.output).toBeGreaterThan(5);
});

test('at camp the pot boils cool behind the windbreak, and in the open never does', async () => {
  const hottest = async (sheltered) => {
    const { cook, andThen } = await cookBy(usualPlan(25), [
      windbreak(),
      bowing(9, 0.35),
      windbreak(sheltered),
      dial(10),
    ]);
    const { state, setup } = stationsIn(cook).find(({ rules }) => rules.id === 'hob');
    let kelvin = 0;
    for (let second = 0; second < 50; second++) {
      await andThen([light, 1]);
      kelvin = Math.max(kelvin, mediumKelvin(state, setup));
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
    return (await verdictOf(usualPlan(26), steps)).by['sear.ends'].score;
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
  expect(kitchen.stations.outdoors.show.neighbour.remarks).toBe(0);
  await andThen([12]);
  expect(kitchen.stations.outdoors.show.neighbour.remarks).toBeGreaterThan(0);
});

function twoFires(place, grill) {
  const steps = [
    { do: 'grill', item: 'a' },
    { do: 'fry', item: 'b' },
  ];
  return usualPlan(
    recipeDay({ a: 'mackerel', b: 'bacon' }, steps, { place, gear: { grill, hob: 'gas' } }),
  );
}

test('the grill’s lid keeps the wind off its own flame, and off no other', async () => {
  const outputs = async (shelter) => {
    const steps = [shelter, dial(6), { type: 'grill.dial', level: 6 }, 2];
    const { hob, grill } = (await cookBy(twoFires('beach', 'gas_grill'), steps)).kitchen.stations;
    return [hob.output, grill.output];
  };
  const [calm, lidded] = [await outputs(windbreak()), await outputs(grillLid(true))];
  expect(lidded[0]).toBeLessThan(0.95 * calm[0]);
  expect(lidded[1]).toBe(calm[1]);
});

test('a pot’s lid keeps the pot’s heat, and only the windbreak keeps its flame', async () => {
  const afterLighting = async (cover) => {
    const steps = [windbreak(), bowing(9, 0.35), windbreak(false), cover, dial(10)];
    const { cook, events, andThen } = await cookBy(usualPlan(25), steps);
    for (let second = 0; second < 8; second++) await andThen([light, 1]);
    const { state, setup } = stationIn('hob', cook);
    return {
      kelvin: mediumKelvin(state, setup),
      isBlownOut: events.some(({ kind }) => kind === 'blownOut'),
    };
  };
  const open = await afterLighting([]);
  const lidded = await afterLighting({ type: 'hob.lid', on: true });
  const sheltered = await afterLighting(windbreak());
  expect([open, lidded, sheltered].map(({ isBlownOut }) => isBlownOut)).toEqual([
    true,
    true,
    false,
  ]);
  expect(lidded.kelvin).toBeGreaterThan(open.kelvin + 1);
});

test('coals burn on while the gas beside them is unlit', async () => {
  const steps = [windbreak(), dial(6), rakedCoals, toSide('left'), 4];
  const { kitchen } = await cookBy(twoFires('camp', 'charcoal'), steps);
  expect(kitchen.stations.hob.output).toBe(0);
  expect(kitchen.items[0].doneness[1].browning).toBeGreaterThan(0.1);
});

test('the gull bites what smells, unless that is under a lid', async () => {
  const bites = async (lidOn) => {
    const steps = [
      windbreak(),
      { type: 'grill.dial', level: 7 },
      toSide('left'),
      7,
      grillLid(lidOn),
      4,
    ];
    const { kitchen } = await cookBy(twoFires('beach', 'gas_grill'), steps);
    return kitchen.items.map(({ history }) => history.bites ?? 0);
  };
  expect(await bites(false)).toEqual([1, 0]);
  expect(await bites(true)).toEqual([0, 0]);
});
