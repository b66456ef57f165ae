// Phrases that several parts of the interface share.
import type { Day } from '../content/day.ts';
import type { Occasion } from '../game/career/occasion.ts';

const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** In UTC, so that the whole world has one daily order at a time. */
export function isoDateOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function shortDate(isoDate: string): string {
  return DATE.format(new Date(isoDate));
}

export function listed(items: readonly (string | number)[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function pounds(amount: number): string {
  return `£${amount}`;
}

function labelOf({ number }: Day, occasion: Occasion | undefined): string | null {
  if (occasion?.kind === 'daily') return shortDate(occasion.date);
  if (occasion?.kind === 'endless') return `No. ${occasion.index + 1}`;
  return number > 0 ? `Day ${number}` : null;
}

/** What heads an order's ticket and its card. */
export function headingOf(day: Day, occasion: Occasion | undefined): string {
  const label = labelOf(day, occasion);
  return label ? `${label} · ${day.title}` : day.title;
}
