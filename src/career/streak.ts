import { dayCount } from '../formats/text/dates.ts';
import { type Career, passes } from './career.ts';

function daysPassed({ daily }: Career): Set<number> {
  const dates = Object.keys(daily).filter((date) => passes(daily[date]));
  return new Set(dates.map(dayCount));
}

function runEndingAt(passed: ReadonlySet<number>, last: number): number {
  let length = 0;
  while (passed.has(last - length)) length++;
  return length;
}

/** Daily orders passed in a row. Today's does not break it until the day is over. */
export function streakOn(career: Career, isoDate: string): number {
  const passed = daysPassed(career);
  const today = dayCount(isoDate);
  return runEndingAt(passed, passed.has(today) ? today : today - 1);
}

export function longestStreak(career: Career): number {
  const passed = daysPassed(career);
  const ends = [...passed].filter((day) => !passed.has(day + 1));
  return ends.reduce((longest, day) => Math.max(longest, runEndingAt(passed, day)), 0);
}
