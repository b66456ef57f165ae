import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { isServiceOpen } from '../../src/career/calendar.ts';
import { mergeCareers, NEW_CAREER, withDay, withWeek } from '../../src/career/career.ts';
import { rewardFor, weekAtStake, weekOf, withVerdict } from '../../src/career/occasion.ts';
import { NEW_SAVE, readSave, saveText } from '../../src/career/save.ts';
import { tipsLeft } from '../../src/career/tips.ts';
import { mergeWeeks, purseOf, stageOf } from '../../src/career/week/log.ts';
import { notebookOf } from '../../src/career/week/notebook.ts';
import { orderFor, sharedSeedOn } from '../../src/career/week/orders.ts';
import { givenUp, withChoice, withMorning } from '../../src/career/week/week.ts';
import { CHOICES } from '../../src/content/service/choices.ts';

const NEW_WEEK = { seed: 7, begun: 1000, log: [] };
const choice = (id) => CHOICES.find((each) => each.id === id);

/** As if every plate of its next morning had earned this. */
function served(week, score = 9, tip = 4, pleased = true) {
  const { day } = orderFor(week, [week]);
  return withMorning(week, day, { score, plates: day.tickets.map(() => ({ tip, pleased })) });
}

const DISHES = CHOICES.filter(({ kind }) => kind === 'dish');
const afterMornings = (count) =>
  DISHES.slice(0, count - 1).reduce(
    (week, dish) => served(withChoice(week, dish)),
    served(NEW_WEEK),
  );

test('it opens after day 8', () => {
  expect([7, 8].map((day) => isServiceOpen(withDay(NEW_CAREER, day, { score: 6 })))).toEqual([
    false,
    true,
  ]);
});

test('a week is seven mornings with a choice between each two, and a bad one after Monday ends it', () => {
  expect([1, 6, 7].map((count) => stageOf(afterMornings(count)))).toEqual([
    'choice',
    'choice',
    'finished',
  ]);
  const tuesday = withChoice(served(NEW_WEEK, 1), choice('sausages'));
  expect([tuesday, served(tuesday, 5), served(tuesday, 4.9)].map(stageOf)).toEqual([
    'morning',
    'choice',
    'closed',
  ]);
  expect(withChoice(tuesday, choice('steak'))).toBe(tuesday);
});

test('gear comes out of the purse, a trouble pays into it, and neither touches the calendar’s tips', () => {
  const monday = served(NEW_WEEK);
  const { price } = choice('four_slots');
  expect(purseOf(withChoice(monday, choice('four_slots')))).toBe(purseOf(monday) - price);
  expect(purseOf(served(withChoice(monday, choice('early_train')), 9, 0))).toBe(
    purseOf(monday) + choice('early_train').pays,
  );
  const poor = served(NEW_WEEK, 2, 0);
  expect(withChoice(poor, choice('four_slots'))).toBe(poor);
  expect(tipsLeft(withWeek(NEW_CAREER, monday))).toBe(0);
});

test('a morning counts once, and not at all after its week has been given up', () => {
  const { occasion } = orderFor(NEW_WEEK, []);
  const career = withWeek(NEW_CAREER, NEW_WEEK);
  expect(weekAtStake(career, occasion)).toEqual(NEW_WEEK);
  for (const later of [
    served(NEW_WEEK),
    withChoice(served(NEW_WEEK), choice('steak')),
    givenUp(NEW_WEEK),
  ])
    expect(weekAtStake(withWeek(career, later), occasion)).toBeUndefined();
});

test('of two copies that differ only in how Monday went, the one that is cooked is paid', () => {
  const copies = [2, 6].map((tip) => withChoice(served(NEW_WEEK, 9, tip), choice('steak')));
  const career = mergeCareers(NEW_CAREER, { weeks: copies });
  for (const [index, copy] of copies.entries()) {
    const order = orderFor(copy, copies);
    const verdict = { score: 1, plates: [{ tip: 3 }] };
    const after = withVerdict(career, order, verdict);
    expect(rewardFor(career, order, verdict).tip).toBe(3);
    expect(stageOf(weekOf(after, order.occasion))).toBe('closed');
    expect(purseOf(weekOf(after, order.occasion))).toBe(purseOf(copy) + 3);
    expect(after.weeks).toContainEqual(copies[1 - index]);
    expect(withVerdict(after, order, verdict)).toEqual(after);
  }
});

test('a save is refused whose week could not have happened', () => {
  const [morning, taken] = afterMornings(2).log;
  const givingUp = { kind: 'givenUp' };
  for (const [log, entry] of [
    [[taken], 1],
    [[morning, morning], 2],
    [[morning, { ...taken, paid: 999 }], 2],
    [[morning, givingUp, taken], 3],
    [[...afterMornings(7).log, taken], 14],
  ]) {
    const career = { ...NEW_CAREER, weeks: [{ ...NEW_WEEK, log }] };
    expect(() => readSave(JSON.stringify({ ...NEW_SAVE, career }))).toThrow(
      `entry ${Number(entry)} of a week cannot follow`,
    );
  }
});

test('copies of weeks merge in any order, with nothing lost and no purse the richer', () => {
  const monday = served(NEW_WEEK);
  const forks = ['steak', 'draught'].map((id) => withChoice(monday, choice(id)));
  const pool = [
    NEW_WEEK,
    monday,
    served(NEW_WEEK, 6, 2),
    ...forks,
    ...forks.map((week) => served(week)),
    givenUp(monday),
    { ...NEW_WEEK, begun: 5 },
  ];
  const copy = fc.subarray(pool).map((weeks) => mergeWeeks(weeks, []));
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      const merged = mergeWeeks(mergeWeeks(a, b), c);
      expect(mergeWeeks(c, mergeWeeks(b, a))).toEqual(merged);
      expect(mergeWeeks(merged, a)).toEqual(merged);
      expect([...a, ...b, ...c]).toEqual(expect.arrayContaining(merged));
      for (const { begun, log } of [...a, ...b, ...c])
        expect(
          merged
            .filter((week) => week.begun === begun)
            .map((week) => week.log.slice(0, log.length)),
        ).toContainEqual(log);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(mergeWeeks([NEW_WEEK, monday], forks)).toHaveLength(2);
});

test('a regular’s ticket shortens as they are pleased, and a morning in two copies counts once', () => {
  const trustIn = (weeks) =>
    orderFor(NEW_WEEK, weeks).day.tickets.find((ticket) => ticket.for === 'deidre').trust;
  const [monday, another] = [served(NEW_WEEK), served({ ...NEW_WEEK, begun: 9 })];
  const forks = ['steak', 'draught'].map((id) => withChoice(monday, choice(id)));
  expect([[served(NEW_WEEK, 9, 4, false)], forks, [monday, another]].map(trustIn)).toEqual([
    0, 1, 2,
  ]);
  expect(notebookOf(forks).get('deidre')).toEqual({ visits: 1, pleased: 1, trust: 1 });
});

test('the shared seed holds from Monday to Sunday', () => {
  const [sunday, monday, nextSunday] = ['2030-01-06', '2030-01-07', '2030-01-13'].map(sharedSeedOn);
  expect(monday).toBe(nextSunday);
  expect(monday).not.toBe(sunday);
});

test('a save with a week reads back, and one of version 1 opens with its tips and gear', () => {
  const text = readFileSync('tests/fixtures/save-v1.json', 'utf8');
  const [written, old] = [JSON.parse(text), readSave(text)];
  expect(written.version).toBe(1);
  expect(old.career).toEqual({ ...written.career, weeks: [] });
  expect(old.career.bought.length).toBeGreaterThan(0);
  expect(old.settings.gear).toEqual(written.settings.gear);
  const career = mergeCareers(old.career, { weeks: [afterMornings(7)] });
  expect(tipsLeft(career)).toBe(tipsLeft(old.career));
  expect(readSave(saveText({ ...NEW_SAVE, career })).career).toEqual(career);
});
