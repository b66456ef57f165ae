// Which days are open, and which comes next.
import { SERVICE_OPENS_AFTER } from '../content/service/week.ts';
import type { Day } from '../recipe/day.ts';
import { DAYS } from '../content/days.ts';
import { LAST_DAY, type Track, TRACKS } from '../content/tracks.ts';
import { withAllTickets } from '../recipe/morning.ts';
import { type Career, passes, withDay } from './career.ts';

export const TRIES_BEFORE_SKIP = 2;

export function daysOf(track: Track): Day[] {
  return DAYS.filter(({ number }) => track.days.includes(number));
}

function trackOf(day: number): Track | undefined {
  return TRACKS.find(({ days }) => days.includes(day));
}

export function isCleared({ days }: Career, day: number): boolean {
  return passes(days[day]?.score) || days[day]?.skipped === true;
}

/** Whether days of the calendar that have its lesson and each of its verbs have been passed, and for a morning one served. */
export function hasLearnt({ days, weeks }: Career, day: Day): boolean {
  const { teaches, steps, tickets } = withAllTickets(day);
  if (tickets && weeks.every(({ log }) => log.length === 0)) return false;
  const passed = DAYS.filter(({ number }) => passes(days[number]?.score));
  const verbs = new Set(passed.flatMap((each) => each.steps.map((step) => step.do)));
  const hasLesson = teaches === 'steps' || passed.some((each) => each.teaches === teaches);
  return hasLesson && steps.every((step) => verbs.has(step.do));
}

/** The days that must still be passed or skipped before this one opens. */
export function waitingFor(career: Career, day: number): number[] {
  const { after = [], days = [] } = trackOf(day) ?? {};
  const before = days[days.indexOf(day) - 1];
  return (before === undefined ? after : [before]).filter((each) => !isCleared(career, each));
}

export function isOpen(career: Career, day: number): boolean {
  return waitingFor(career, day).length === 0;
}

export function canSkip(career: Career, day: number): boolean {
  return !isCleared(career, day) && (career.days[day]?.tries ?? 0) >= TRIES_BEFORE_SKIP;
}

export function withSkip(career: Career, day: number): Career {
  return canSkip(career, day) ? withDay(career, day, { skipped: true }) : career;
}

export function isServiceOpen(career: Career): boolean {
  return isCleared(career, SERVICE_OPENS_AFTER);
}

export function isFinished(career: Career): boolean {
  return isCleared(career, LAST_DAY);
}

/** The first day that is open and still to be done. */
export function dayToDo(career: Career): Day | undefined {
  return DAYS.find(({ number }) => isOpen(career, number) && !isCleared(career, number));
}

/** On along the same track, and from its end to whatever is still to be done. */
export function dayFollowing(career: Career, day: number): Day | undefined {
  const track = trackOf(day);
  return (track && daysOf(track).find(({ number }) => number > day)) ?? dayToDo(career);
}

export function tracksOpened(before: Career, after: Career): Track[] {
  return TRACKS.filter(({ days }) => !isOpen(before, days[0]!) && isOpen(after, days[0]!));
}
