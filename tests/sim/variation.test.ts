import { expect, test } from 'vitest';

import { stationCalled } from '../../src/content/catalogue.ts';
import { DAYS } from '../../src/content/days.ts';
import { readDay } from '../../src/game/days.ts';
import { differencesIn } from '../../src/game/differences.ts';
import { setupFor } from '../../src/game/plan.ts';
import { orderLines } from '../../src/game/ticket.ts';
import { tasksAt } from '../../src/recipe/recipe.ts';
import { drawsFrom, remarksOn, varied } from '../../src/sim/variation.ts';
import { planFor, usualPlan } from '../support/cooking.ts';
import { pairDay, PAIRS } from '../support/recipes.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const ROW = {
  mass: 10,
  kelvin: 280,
  qualities: { size: { words: ['Small', null], scales: { mass: 0.2 }, shifts: { kelvin: -4 } } },
};

test('a quality scales and shifts its row by the amount drawn, and is remarked on when that is large', () => {
  expect(varied(ROW, 'row', () => -0.5)).toMatchObject({ mass: 9, kelvin: 282, usual: ROW });
  const remarks = [-1, -0.2, 1].map((amount) => remarksOn(varied(ROW, 'row', () => amount)));
  expect(remarks).toEqual([['Small'], [], []]);
});

test('draws are the same for a seed and a purpose, and keep within the day’s variation', () => {
  const amounts = Array.from({ length: 200 }, (_, seed) => drawsFrom(seed, 0.4)('age'));
  expect(amounts[7]).toBe(drawsFrom(7, 0.4)('age'));
  expect(amounts[7]).not.toBe(drawsFrom(7, 0.4)('size'));
  expect([Math.min(...amounts), Math.max(...amounts)]).toEqual([
    expect.closeTo(-0.39, 1),
    expect.closeTo(0.39, 1),
  ]);
});

test('a day file varies unless it says otherwise', () => {
  const file = {
    format: 'toastsim-day',
    version: 2,
    title: 'Toast',
    items: { a: 'white' },
    steps: [{ do: 'toast', item: 'a' }],
  };
  expect([readDay(file).variation, readDay({ ...file, variation: 0 }).variation]).toEqual([1, 0]);
  expect(() => readDay({ ...file, variation: 2 })).toThrow(/variation/);
});

const ORDERS = [...DAYS, ...PAIRS.map(([food, verb]) => pairDay(food, verb))];

test('every order differs by seed in something that is remarked on, and its ticket does not', () => {
  for (const day of ORDERS.slice(1)) {
    const setups = SEEDS.map((seed) => setupFor(planFor(day, seed)));
    const distinct = (read) => new Set(setups.map((setup) => JSON.stringify(read(setup)))).size;
    expect(distinct(differencesIn), day.title).toBeGreaterThan(1);
    expect(distinct(orderLines), day.title).toBe(1);
    expect(differencesIn(setupFor(usualPlan(day)))).toEqual([]);
  }
});

test('every quality moves numbers that its row has, and moves none of them past zero', () => {
  for (const day of ORDERS) {
    const { portions, stations, recipe } = setupFor(planFor(day));
    const gear = stations.flatMap(
      ({ rules, setup }) =>
        stationCalled(rules.id).varying?.(setup, tasksAt(rules.id, recipe)) ?? [],
    );
    for (const { usual } of [...portions.map(({ food }) => food), ...gear]) {
      const keys = Object.values(usual.qualities ?? {}).flatMap(({ scales, shifts }) =>
        Object.keys({ ...scales, ...shifts }),
      );
      for (const amount of [-1, 1]) {
        const row = varied(usual, '', () => amount);
        for (const key of keys)
          expect(row[key], `${String(key)} on ${day.title}`).toBeGreaterThanOrEqual(0);
      }
    }
  }
});
