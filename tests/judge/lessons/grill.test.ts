// Leaving out what a day at the grill teaches shows on the food, and costs two grades.
import { expect, test } from 'vitest';

import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { ADVICE } from '../../../src/stations/grill/advice.ts';
import { ADVICE as OUTDOORS } from '../../../src/stations/outdoors/advice.ts';
import { planFor, verdictOf } from '../../support/cooking.ts';
import {
  grillLid,
  grillPlan,
  rakedCoals,
  takeAll,
  toSide,
  windbreak,
} from '../../support/grilling.ts';
import { carefulBut } from '../support/omitting.ts';

const turn = { type: 'grill.flip', piece: null };

const unawareOfFire = (percept) => ({
  ...percept,
  stations: { ...percept.stations, grill: { ...percept.stations.grill, grease: 'quiet' } },
});

/** What the card would come to if only the food were marked. */
function scoreOfFood({ criteria }) {
  const ofFood = criteria.filter(({ key }) => /^(grill|inside)\./.test(key));
  const total = (of) => ofFood.reduce((sum, each) => sum + of(each), 0);
  return total(({ score, weight }) => score * weight) / total(({ weight }) => weight);
}

function expectCostly(card, advice) {
  expect(card.score).toBeLessThan(GRADE_FROM.A);
  expect(scoreOfFood(card)).toBeLessThan(GRADE_FROM.A);
  expect(card.advice).toBe(advice);
}

test.each([1, 2])('day 15 unraked spoils the sausages, on seed %i', async (seed) => {
  expectCostly(await carefulBut(planFor(15, seed), { omits: ['grill.rake'] }), ADVICE.unraked);
});

test('day 15 with no lid is raw inside', async () => {
  const card = await carefulBut(grillPlan(15), { omits: ['grill.lid'] });
  expect(card.score).toBeLessThan(GRADE_FROM.A);
  expect(card.advice).toMatch(/Only the lid cooks the middle/);
});

test('day 24 on one bottle is never finished', async () => {
  expectCostly(
    await carefulBut(grillPlan(24), { omits: ['outdoors.swapBottle'] }),
    OUTDOORS.bottle,
  );
});

test.each([1, 3])('day 27 with the towel left blackens the chops, on seed %i', async (seed) => {
  expectCostly(await carefulBut(planFor(27, seed), { omits: ['grill.towel'] }), ADVICE.towel);
});

test('day 27 with the fire left to burn out does not pass', async () => {
  const isSmothering = ({ type, on }, { kitchen }) =>
    type === 'grill.lid' && on && kitchen.stations.grill.grease.flame > 0;
  const card = await carefulBut(planFor(27, 2), { omits: isSmothering, sees: unawareOfFire });
  expectCostly(card, ADVICE.smother);
  expect(card.score).toBeLessThan(GRADE_FROM.C);
});

test('day 27 with the fire burnt out before the chops go on still blackens them', async () => {
  const steps = [windbreak(), { type: 'grill.towel' }, rakedCoals, 34];
  expect((await verdictOf(grillPlan(27), steps)).by['grill.soot'].score).toBeLessThan(2);
});

test('chops that are 11 °C short of cooked do not pass, however well they look', async () => {
  const card = await verdictOf(grillPlan(27), [
    windbreak(),
    { type: 'grill.towel' },
    rakedCoals,
    toSide('left'),
    8,
    turn,
    4.3,
    grillLid(true),
    0.5,
    grillLid(false),
    3.7,
    toSide('right'),
    grillLid(true),
    7.2,
    grillLid(false),
    takeAll,
  ]);
  expect(card.by['grill.colour'].score).toBe(10);
  expect(card.by['inside.core'].measured).toBe('60 °C');
  expect(card.score).toBeLessThan(GRADE_FROM.C);
});

test.each([
  ['raw', []],
  ['cooked on one side only', [toSide('left'), 12, takeAll]],
  [
    'cooked through, and never browned',
    [toSide('right'), grillLid(true), 36, grillLid(false), takeAll],
  ],
  ['burnt', [toSide('left'), 18, turn, 18, takeAll]],
])('a sausage that is %s does not pass', async (_, steps) => {
  const { score } = await verdictOf(grillPlan(15), [windbreak(), rakedCoals, ...steps]);
  expect(score).toBeLessThan(GRADE_FROM.C);
});
