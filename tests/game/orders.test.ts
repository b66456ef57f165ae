import { expect, test } from 'vitest';

import { VERBS } from '../../src/content/catalogue.ts';
import { OPEN_DAY } from '../../src/content/days.ts';
import { DISHES } from '../../src/content/dishes.ts';
import { dayOfDish, FOOD_AND_GEAR, GEAR, PLACE, titleOf, WIND } from '../../src/game/choices.ts';
import { readDay } from '../../src/game/days.ts';
import { dailyOrder, endlessOrder } from '../../src/game/orders.ts';
import { setupFor } from '../../src/game/plan.ts';
import { STATIONS } from '../../src/stations/index.ts';
import { cookBy, planFor } from '../support/cooking.ts';

const RUN = Array.from({ length: 12 * DISHES.length }, (_, index) => endlessOrder(index));
const asFile = (day) => readDay(JSON.stringify(day));

test('a composed order is a valid day file, with finished words on its ticket', () => {
  for (const { day } of RUN) {
    expect(asFile(day)).toEqual(day);
    expect(`${day.title} ${day.note}`).toMatch(/^[A-Z][^{}]+ For [^{}]+\.$/);
  }
});

test('every round of orders has every verb, and the run uses every place', () => {
  const { length } = DISHES;
  for (let start = 0; start < RUN.length; start += length) {
    const steps = RUN.slice(start, start + length).flatMap(({ day }) => day.steps);
    expect(new Set(steps.map((step) => step.do))).toEqual(new Set(Object.keys(VERBS)));
  }
  expect(new Set(RUN.map(({ day }) => day.place)).size).toBe(4);
  const kinds = new Set(RUN.map(({ day }) => JSON.stringify({ ...day, note: '' })));
  expect(kinds.size).toBeGreaterThan(RUN.length / 3);
});

test('a date gives everybody the same order, and the next date another', () => {
  const { day, seed } = dailyOrder('2030-01-31');
  expect([day.title, day.note, seed]).toMatchInlineSnapshot(`
    [
      "A thick steak",
      "For the baker, who will have views. Sear it, then turn it down. Out when a poke springs back. A coil is slow to stop.",
      741216433,
    ]
  `);
  expect(dailyOrder('2030-02-01').day.title).not.toBe(day.title);
});

test.each(DISHES)('every option for $name is a valid day, and shows as taken', (dish) => {
  for (const { day: placed } of PLACE.options(dayOfDish(dish))) {
    for (const choice of [WIND, ...FOOD_AND_GEAR]) {
      const options = choice.options(placed);
      if (options.length === 0) continue;
      expect(options.map(({ id }) => id)).toContain(choice.taken(placed));
      for (const { id, day } of options)
        expect(choice.taken(asFile({ ...day, title: titleOf(dish, day) }))).toBe(id);
    }
  }
});

test('the free kitchen opens with any of its gear, and with every station in any place', async () => {
  for (const choice of GEAR) {
    for (const { id, day } of choice.options(OPEN_DAY)) {
      expect(choice.taken(day)).toBe(id);
      expect((await cookBy(planFor(day), [0.1])).refusals()).toEqual([]);
    }
  }
  // None has the pass. The weather is a station too, of which the plain kitchen has neither kind.
  const counts = PLACE.options(OPEN_DAY).map(({ day }) => setupFor(planFor(day)).stations.length);
  expect(counts.toSorted((a, b) => a - b)).toEqual(
    [-3, -2, -2, -2, -2, -2].map((less) => STATIONS.length + less),
  );
});

test('the wind that is chosen is the wind that blows', async () => {
  const grill = dayOfDish(DISHES.find(({ name }) => name === 'Grill'));
  const gusts = [];
  for (const { day } of WIND.options(grill))
    gusts.push((await cookBy(planFor(day), [])).kitchen.env.gust);
  expect(gusts[0]).toBe(0);
  expect(gusts).toEqual([...new Set(gusts)].toSorted((first, second) => first - second));
});
