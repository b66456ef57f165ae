import { expect, test } from 'vitest';

import { slideTo } from '../../../src/game/carrying.ts';
import { ADVICE } from '../../../src/scoring/alarm/advice.ts';
import { SMOKE_ADVICE as GRILL } from '../../../src/stations/grill/advice.ts';
import { SMOKE_ADVICE as HOB } from '../../../src/stations/hob/advice.ts';
import { carry, load, toastFor, usualPlan, verdictOf } from '../../support/cooking.ts';
import { grillLid, rakedCoals, takeAll, toSide } from '../../support/grilling.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const golden = [...load('white'), ...toastFor(13.3)];
const heat = (level) => ({ type: 'hob.dial', level });
const OTHER_MARKS =
  'sear.colour sear.sides sear.char butter.baste inside.core grill.colour grill.sides grill.char grill.evenness grill.soot fire.towel';
/** Only the toast is judged, so that whatever else smoked costs nothing but the alarm. */
const toastWith = (items, steps, more = {}) => {
  const day = recipeDay(
    { ...items, toast: 'white' },
    [...steps, { do: 'toast', item: 'toast' }],
    more,
  );
  const marks = Object.fromEntries(OTHER_MARKS.split(' ').map((key) => [key, 0]));
  return { ...day, weights: { ...marks, 'bench.alarm': 20 } };
};
const frying = (food, keys, more) =>
  toastWith({ it: { food, count: 1 } }, [{ do: 'fry', item: 'it', ...keys }], more);
const across = (x) => slideTo('it', { x, y: 0.5 });
const inThePan = (level, heating, ...cooking) => [
  heat(level),
  heating,
  ...carry('it', 'hob.pan'),
  ...cooking,
  ...carry('it', 'plate'),
  heat(0),
  ...golden,
];
const grilling = (food, keys) =>
  toastWith({ it: { food, count: 1 } }, [{ do: 'grill', item: 'it', ...keys }], {
    place: 'kitchen',
  });
const overTheCoals = (seconds) => [...rakedCoals, toSide('left'), seconds, takeAll, ...golden];
const burntFirst = [...load('white'), ...toastFor(30), 12, ...golden];

const ALL_ADVICE = { ...ADVICE, ...HOB, ...GRILL };

testAdvice(ALL_ADVICE, {
  food: {
    day: 1,
    mistaken: burntFirst,
    advised: [...load('white'), ...toastFor(17), 12, ...golden],
  },
  'hob.butter': {
    day: frying('sirloin', { basted: true }),
    mistaken: [{ type: 'hob.butter' }, ...inThePan(8, 35, 2)],
    advised: [{ type: 'hob.butter' }, ...inThePan(8, 8, 2)],
  },
  'hob.oil': {
    day: frying('chips', { do: 'deep_fry' }),
    mistaken: inThePan(10, 60, 2),
    advised: inThePan(10, 12, 2),
  },
  'hob.scorching': {
    day: frying('tomatoes'),
    mistaken: inThePan(10, 15, 20),
    advised: inThePan(6, 15, 20),
  },
  'hob.flare': {
    day: frying('sirloin', {}, { gear: { hob: 'gas' } }),
    mistaken: inThePan(5, 10, 30),
    advised: inThePan(5, 10, 14, across(0.35), 8, across(0.65), 8),
  },
  'grill.flare': { day: grilling('chops'), mistaken: overTheCoals(30), advised: overTheCoals(5) },
  'grill.fire': {
    day: grilling('bacon', { greasy: true }),
    mistaken: [...rakedCoals, 26, grillLid(true), ...golden],
    advised: [...rakedCoals, 8, grillLid(true), ...golden],
  },
});

test('the advice names the food that smoked', async () => {
  const { by } = await verdictOf(usualPlan(1), burntFirst);
  expect(by['bench.alarm'].advice).toMatch(/^The toast /);
});
