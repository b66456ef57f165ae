import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { TIPS, WARES } from '../../src/content/shop.ts';
import { TRACKS } from '../../src/content/tracks.ts';
import { canSkip, dayToDo, isFinished, isOpen, withSkip } from '../../src/career/calendar.ts';
import { mergeCareers, NEW_CAREER, withDay } from '../../src/career/career.ts';
import { gearInUse, withGearInUse, withOwnGear, withWare } from '../../src/career/kit.ts';
import { letterFor } from '../../src/career/letter.ts';
import { nextEndlessIndex, rewardFor, withVerdict } from '../../src/career/occasion.ts';
import { NEW_SAVE, readSave } from '../../src/career/save.ts';
import { longestStreak, streakOn } from '../../src/career/streak.ts';
import { tipsEarned, tipsLeft } from '../../src/career/tips.ts';
import { wayOn } from '../../src/career/way-on.ts';
import { dayNumbered, readDay } from '../../src/game/days.ts';

const calendar = (day) => ({ kind: 'calendar', day });
const cooked = (career, day, ...scores) =>
  scores.reduce(
    (soFar, score) => withVerdict(soFar, { occasion: calendar(day) }, { score }),
    career,
  );
const through = (last, score = 10) =>
  DAYS.filter(({ number }) => number <= last).reduce(
    (career, { number }) => cooked(career, number, score),
    NEW_CAREER,
  );
const openDays = (career) => DAYS.map(({ number }) => number).filter((day) => isOpen(career, day));

describe('the calendar', () => {
  test('has every day on one track, and can be worked through to its end with nothing but Cs', () => {
    expect(TRACKS.flatMap(({ days }) => days).toSorted((a, b) => a - b)).toEqual(
      DAYS.map(({ number }) => number),
    );
    let career = NEW_CAREER;
    for (let day = dayToDo(career); day; day = dayToDo(career)) {
      expect(isFinished(career)).toBe(day.number > 28);
      career = cooked(career, day.number, 5);
    }
    expect(Object.keys(career.days)).toHaveLength(40);
    expect(wayOn(career, calendar(28), dayNumbered(28))).toEqual({ to: 'ending' });
  });

  test('opens the next day at a C, and not a tenth below', () => {
    expect(openDays(cooked(NEW_CAREER, 1, 4.9))).toEqual([1]);
    expect(openDays(cooked(NEW_CAREER, 1, 5))).toEqual([1, 2]);
    expect(openDays(cooked(NEW_CAREER, 1, 5, 0))).toEqual([1, 2]);
  });

  test('opens the oven, the hob and the grill after day 4, and says so once', () => {
    expect(openDays(through(3))).toEqual([1, 2, 3, 4]);
    expect(openDays(through(4))).toEqual([1, 2, 3, 4, 5, 13, 15, 16]);
    expect(rewardFor(through(3), { occasion: calendar(4) }, { score: 7 }).opened).toEqual([
      'Oven',
      'Grill',
      'Hob',
    ]);
    expect(rewardFor(through(4), { occasion: calendar(4) }, { score: 7 }).opened).toEqual([]);
  });

  test('opens the layers, the board and eggs once toast has been buttered and a steak fried', () => {
    expect(rewardFor(through(4), { occasion: calendar(16) }, { score: 7 }).opened).toEqual([
      'Layers',
      'Board',
      'Eggs',
    ]);
  });

  test('takes nothing from a save that finished it when it had 28 days', () => {
    const { weeks: _none, ...old } = through(28);
    const { career } = readSave({ ...NEW_SAVE, version: 1, career: old });
    expect([isFinished(career), dayToDo(career).number]).toEqual([true, 29]);
    expect(letterFor(career).paragraphs).toContain('Nothing is owed.');
    expect(letterFor(cooked(career, 29, 1)).paragraphs[1]).toMatch(/^One order is still owed/);
  });

  test('lets a day be skipped after two tries, and no sooner', () => {
    const once = cooked(NEW_CAREER, 1, 2);
    expect(wayOn(once, calendar(1), DAYS[0])).toEqual({ to: 'nowhere' });
    expect(openDays(withSkip(once, 1))).toEqual([1]);
    const twice = cooked(once, 1, 3);
    expect(wayOn(twice, calendar(1), DAYS[0])).toEqual({ to: 'skip' });
    const skipped = withSkip(twice, 1);
    expect([openDays(skipped), canSkip(skipped, 1), tipsEarned(skipped)]).toEqual([
      [1, 2],
      false,
      0,
    ]);
  });

  test('keeps the picture of the best plate, and of no other', () => {
    const pictured = withDay(cooked(NEW_CAREER, 1, 7), 1, { score: 7, picture: 'seven' });
    expect(cooked(pictured, 1, 6, 7).days[1]).toMatchObject({
      tries: 3,
      score: 7,
      picture: 'seven',
    });
    expect(cooked(pictured, 1, 8).days[1]).toMatchObject({ score: 8, picture: null });
  });

  test.each(['free', 'file', 'shared'])('is not changed by a %s cook', (kind) => {
    expect(withVerdict(NEW_CAREER, { occasion: { kind } }, { score: 10 })).toEqual(NEW_CAREER);
  });

  test('ends with a letter that is true of the career', () => {
    const career = withSkip(cooked(cooked(through(27, 7), 9, 9.8), 28, 1, 2, 3), 28);
    const { grade, paragraphs } = letterFor(career);
    expect(grade).toBe('B');
    expect(paragraphs.join(' ')).toMatch(
      /31 plates.*day 9, .* at 9\.8.*day 28, .* 3 times.*One order is still owed/,
    );
  });
});

describe('tips and gear', () => {
  const rich = { ...NEW_SAVE, career: through(28) };

  test('an order pays for its best plate once, so a better one pays the difference', () => {
    const atB = cooked(NEW_CAREER, 1, 7);
    expect(rewardFor(atB, { occasion: calendar(1) }, { score: 7.5 }).tip).toBe(0);
    expect(rewardFor(atB, { occasion: calendar(1) }, { score: 9.5 }).tip).toBe(TIPS.S - TIPS.B);
  });

  test('nothing is sold on credit, or twice', () => {
    const poor = { ...NEW_SAVE, career: through(1) };
    expect(withWare(poor, 'quartz_toaster')).toEqual(poor);
    const bought = withWare(withWare(poor, 'table_knife'), 'table_knife');
    expect([tipsLeft(bought.career), gearInUse(bought)]).toEqual([2, ['table_knife']]);
  });

  test('one piece of a kind is in use at a time', () => {
    const save = ['table_knife', 'quartz_toaster', 'fish_knife'].reduce(withWare, rich);
    expect(gearInUse(save)).toEqual(['quartz_toaster', 'fish_knife']);
    expect(gearInUse(withGearInUse(save, 'fish_knife', false))).toEqual(['quartz_toaster']);
    expect(gearInUse(withGearInUse(save, 'induction', true))).toEqual(gearInUse(save));
  });

  test.each(WARES)('$id can be afforded, is used on some day, and changes no order', ({ id }) => {
    const save = withWare(rich, id);
    const changed = DAYS.map((day) => [day, withOwnGear(day, save)]).filter(
      ([day, equipped]) => JSON.stringify(day) !== JSON.stringify(equipped),
    );
    expect(changed.length).toBeGreaterThan(0);
    const judged = (day) => ({ ...day, gear: {} });
    for (const [day, equipped] of changed) expect(judged(readDay(equipped))).toEqual(judged(day));
  });

  test('a day that teaches a piece of gear supplies it', () => {
    const save = WARES.map(({ id }) => id).reduce(withWare, rich);
    const on = (day) => withOwnGear(dayNumbered(day), save);
    expect(on(2).gear.toaster).toBe('quartz_toaster');
    expect([on(7).gear.knife, on(11).gear.toaster, on(14).gear.oven, on(17).gear.hob]).toEqual([
      'drawer',
      'cheap_toaster',
      'oven_gas',
      'electric',
    ]);
    expect(on(28).gear).toMatchObject({ hob: 'induction', oven: 'oven_deck' });
  });
});

describe('daily and endless orders', () => {
  const dated = (daily) => ({ ...NEW_CAREER, daily });

  test('a streak lasts until a whole day has been missed or failed', () => {
    const career = dated({ '2031-03-01': 9, '2031-03-02': 4.9, '2031-03-03': 5, '2031-03-04': 8 });
    expect(
      ['2031-03-04', '2031-03-05', '2031-03-06'].map((date) => streakOn(career, date)),
    ).toEqual([2, 2, 0]);
    expect(longestStreak(career)).toBe(2);
  });

  test('a streak runs over the ends of months, years and centuries', () => {
    for (const start of ['2027-12-01', '2099-12-01', '2399-12-01']) {
      const dates = Array.from({ length: 500 }, (_, index) =>
        new Date(Date.parse(start) + index * 86_400_000).toISOString().slice(0, 10),
      );
      expect(
        streakOn(dated(Object.fromEntries(dates.map((date) => [date, 7]))), dates.at(-1)),
      ).toBe(500);
    }
  });

  test('a failed endless order does not block the next', () => {
    expect(
      nextEndlessIndex(
        withVerdict(NEW_CAREER, { occasion: { kind: 'endless', index: 0 } }, { score: 1 }),
      ),
    ).toBe(1);
  });
});

test('careers merge to the same thing in any order, however often', () => {
  const score = fc.integer({ min: 0, max: 10 });
  const record = fc.record({
    tries: fc.nat(5),
    skipped: fc.boolean(),
    score,
    picture: fc.constantFrom(null, 'a', 'b'),
  });
  const career = fc.record({
    days: fc.dictionary(fc.constantFrom('1', '2', '13'), record),
    daily: fc.dictionary(fc.constantFrom('2030-01-01', '2030-01-02'), score),
    endless: fc.dictionary(fc.constantFrom('0', '1'), score),
    bought: fc.subarray(WARES.map(({ id }) => id)),
    weeks: fc.subarray([1, 2].map((seed) => ({ seed, begun: 0, log: [] }))),
  });
  fc.assert(
    fc.property(career, career, career, (a, b, c) => {
      const merged = JSON.stringify(mergeCareers(mergeCareers(a, b), c));
      expect(JSON.stringify(mergeCareers(mergeCareers(c, a), mergeCareers(b, a)))).toBe(merged);
      expect(tipsEarned(JSON.parse(merged))).toBeGreaterThanOrEqual(
        Math.max(...[a, b, c].map(tipsEarned)),
      );
    }),
    { seed: 8 },
  );
});
