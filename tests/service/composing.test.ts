import { describe, expect, test } from 'vitest';

import { CHOICE_KINDS, CHOICES } from '../../src/content/service/choices.ts';
import { REGULARS } from '../../src/content/service/regulars.ts';
import { MORNINGS } from '../../src/content/service/week.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { dayText } from '../../src/formats/day.ts';
import { whyUncookable } from '../../src/game/cookable.ts';
import { readDay } from '../../src/game/days.ts';
import { morningOf } from '../../src/game/service/composing.ts';
import { offersAfter, whyNotChosen } from '../../src/game/service/offers.ts';
import { DRY_TOAST, morningFile, RASHER } from '../support/mornings.ts';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/** Six choices, each taken by chance from those offered. */
function choicesFor(seed) {
  const random = randomStream(seed, 'test');
  return MORNINGS.slice(1).reduce((made) => [...made, random.pick(offersAfter(made, seed)).id], []);
}

const weekOf = (seed) =>
  MORNINGS.map(
    (_, morning) => morningOf({ seed, morning, choices: choicesFor(seed).slice(0, morning) }).day,
  );

test('every morning lasts five to eight minutes, and nobody comes twice', () => {
  for (const { tickets } of SEEDS.flatMap(weekOf)) {
    // No ticket can be cooked in less than a quarter of a minute.
    expect(tickets.at(-1).at + 15).toBeGreaterThanOrEqual(300);
    expect(Math.max(...tickets.map(({ at, patience }) => at + 2 * patience))).toBeLessThanOrEqual(
      480,
    );
    expect(new Set(tickets.map((ticket) => ticket.for)).size).toBe(tickets.length);
  }
});

test.each([1, 2, 3])('every morning of week %i is a day file that reads back as it was', (seed) => {
  for (const day of weekOf(seed)) expect(readDay(dayText(day))).toEqual(day);
});

test('each regular comes at least twice in a week, Deidre on the Monday, and Ilse only for eggs', () => {
  const week = MORNINGS.map((_, morning) => morningOf({ seed: 5, morning, choices: [] }).day);
  const visits = (id) =>
    week.filter(({ tickets }) => tickets.some((ticket) => ticket.for === id)).length;
  expect(REGULARS.filter(({ id }) => visits(id) < 2).map(({ id }) => [id, visits(id)])).toEqual([
    ['ilse', 0],
  ]);
  expect(week[0].tickets.map((ticket) => ticket.for)).toContain('deidre');
  const withEggs = MORNINGS.map(
    (_, morning) => morningOf({ seed: 5, morning, choices: ['fried_egg'] }).day,
  );
  expect(withEggs.flatMap(({ tickets }) => tickets.map((ticket) => ticket.for))).toContain('ilse');
});

describe('the choices', () => {
  test('are at least twenty, three are offered at a time, and every one comes up', () => {
    const offered = SEEDS.flatMap((seed) =>
      choicesFor(seed).map((_, made, all) => offersAfter(all.slice(0, made), seed)),
    );
    expect(CHOICES.length).toBeGreaterThanOrEqual(20);
    for (const offers of offered) expect(offers.map(({ kind }) => kind)).toEqual(CHOICE_KINDS);
    expect(new Set(offered.flat()).size).toBe(CHOICES.length);
    expect(SEEDS.map(choicesFor).map(whyNotChosen).filter(Boolean)).toEqual([]);
  });

  test.each(CHOICES)(
    '$id changes the kitchen or the orders, and no weight',
    ({ id, needs = [] }) => {
      const [{ pays: _none, ...before }, { pays: _some, ...after }] = [needs, [...needs, id]].map(
        (choices) => morningOf({ seed: 1, morning: 6, choices }).day,
      );
      expect(after).not.toEqual(before);
      expect([after, ...after.tickets].flatMap(({ weights }) => Object.keys(weights))).toEqual([]);
      expect(whyUncookable(after)).toBeNull();
    },
  );

  test('that do not go together say so of each other', () => {
    const pairs = CHOICES.flatMap(({ id, excludes = [] }) =>
      excludes.map((other) => `${id} ${other}`),
    );
    const oneWay = pairs.filter((pair) => !pairs.includes(pair.split(' ').toReversed().join(' ')));
    // A butter dish is the cure for cold butter, which after one would be no trouble.
    expect(oneWay).toEqual(['cold_larder butter_dish']);
  });
});

test.each([
  [[DRY_TOAST], { steps: RASHER.steps }, 'a day with tickets has no "steps" of its own'],
  [[{ ...DRY_TOAST, at: 9 }, DRY_TOAST], {}, 'in ticket 2, "at" is earlier'],
  [
    [DRY_TOAST, { ...RASHER, items: { rasher: 'egg' } }],
    {},
    'in ticket 2, step 1 (fry rasher) does not suit the egg',
  ],
  [[{ ...RASHER, steps: [{ do: 'grill', item: 'rasher' }] }], {}, 'is not done in a morning'],
  [[{ ...RASHER, items: { rasher: { food: 'bacon', count: 5 } } }], {}, 'past the limit of 4'],
  [
    [{ ...RASHER, taste: { on: 'rind.bites', words: 'Rind.' } }],
    {},
    'the taste is on "rind.bites"',
  ],
  [undefined, { items: RASHER.items, steps: RASHER.steps, pays: 5 }, 'only a day with tickets'],

  [[RASHER], { place: 'beach' }, 'where there is a gull'],
  [Array(25).fill(RASHER), {}, /tickets.*24/],
])('a faulty morning is refused with its cause and its line (%#)', (tickets, more, message) => {
  const read = () => readDay(JSON.stringify(morningFile(tickets, more), null, 2));
  expect(read).toThrow(message);
  expect(read).toThrow(/\(line \d+\)/);
});
