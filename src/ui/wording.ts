// Phrases that several parts of the interface share.
import type { Day } from '../recipe/day.ts';
import { calendarNumberOf } from '../game/calendar-number.ts';
import type { Occasion } from '../career/occasion.ts';
import { TICKS_PER_SECOND } from '../sim/clock.ts';

const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** In UTC, so that the whole world has one daily order at a time. */
export function isoDateOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function shortDate(isoDate: string): string {
  return DATE.format(new Date(isoDate));
}

/** Such as 1:05. */
export function clock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}

export function pounds(amount: number): string {
  return `£${amount}`;
}

function labelOf(day: Day, occasion: Occasion | undefined): string | null {
  if (occasion?.kind === 'daily') return shortDate(occasion.date);
  if (occasion?.kind === 'endless') return `No. ${occasion.index + 1}`;
  const number = calendarNumberOf(day);
  return number > 0 ? `Day ${number}` : null;
}

/** What heads an order's ticket and its card. */
export function headingOf(day: Day, occasion: Occasion | undefined): string {
  const label = labelOf(day, occasion);
  return label ? `${label} · ${day.title}` : day.title;
}
