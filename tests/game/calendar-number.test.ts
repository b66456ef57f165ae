import { expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { play } from '../../src/bots/bots.ts';
import { calendarNumberOf } from '../../src/game/calendar-number.ts';
import { dayNumbered, readDay } from '../../src/game/days.ts';
import { gearAllowed, withGear } from '../../src/game/gear.ts';
import { verify } from '../../src/game/verify.ts';
import { headingOf } from '../../src/ui/wording.ts';
import { mirror } from '../support/backends.ts';
import { fixture } from '../support/fixtures.ts';
import { planFor } from '../support/cooking.ts';

const fourth = dayNumbered(4);
const paler = { ...fourth, steps: fourth.steps.with(0, { ...fourth.steps[0], browning: 0.3 }) };

test('every day keeps its number on any two pieces that a player may bring', () => {
  const onEach = (day) => gearAllowed(day).map((gear) => withGear(day, gear));
  const equipped = DAYS.flatMap(onEach).flatMap(onEach);
  expect(equipped.length).toBeGreaterThan(200);
  expect(equipped.filter((day) => calendarNumberOf(day) !== day.number)).toEqual([]);
});

test.each([
  ['another day’s number', { ...fourth, number: 28 }],
  ['a number past the calendar', { ...fourth, number: 99 }],
  ['an easier order', paler],
  ['ingredients that vary less', { ...fourth, variation: 0.5 }],
  ['other weights', { ...fourth, weights: { 'toast.evenness': 0 } }],
  ['another title', { ...fourth, title: 'Full breakfast' }],
  ['no wind on the beach', { ...dayNumbered(26), wind: 0 }],
  ['better gear than the day supplies', withGear(dayNumbered(11), 'quartz_toaster')],
])('a day with %s has no number', (_, day) => {
  expect([calendarNumberOf(day), headingOf(day, { kind: 'shared' })]).toEqual([0, day.title]);
});

test('a day as an earlier release had it keeps its number, but not once it has been changed', () => {
  const former = readDay(fixture('0.1.0/calendar.jsonl').split('\n')[3]);
  expect(calendarNumberOf(withGear(former, 'quartz_toaster'))).toBe(4);
  expect(calendarNumberOf({ ...former, steps: paler.steps })).toBe(0);
});

test('a renumbered day verifies, but not as that day', async () => {
  const { replay } = await play(planFor({ ...dayNumbered(3), number: 28 }), 'careful', mirror());
  expect(await verify(replay, mirror())).toMatchObject({ verified: true, day: 0 });
});
