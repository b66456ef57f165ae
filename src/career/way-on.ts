// Where a scorecard leads.
import type { Day } from '../recipe/day.ts';
import { LAST_DAY } from '../content/tracks.ts';
import { dayAfter } from '../game/days.ts';
import { canSkip, dayFollowing, isCleared, isOpen } from './calendar.ts';
import type { Career } from './career.ts';
import type { Occasion } from './occasion.ts';

export type WayOn =
  | { readonly to: 'day'; readonly day: Day }
  | { readonly to: 'skip' | 'ending' | 'endless' | 'calendar' | 'today' | 'service' }
  | { readonly to: 'stove' | 'myTurn' | 'myKitchen' | 'nowhere' };

/** For a page whose cooks are no part of a career: every day is open, in the calendar's order. */
export function wayOnFreely(day: Day): WayOn {
  const next = dayAfter(day);
  return next ? { to: 'day', day: next } : { to: 'calendar' };
}

function wayOnFromDay(career: Career, day: Day): WayOn {
  if (isCleared(career, day.number)) {
    if (day.number === LAST_DAY) return { to: 'ending' };
    const next = dayFollowing(career, day.number);
    return next ? { to: 'day', day: next } : { to: 'calendar' };
  }
  // Whoever came to a locked day by its address is not held there.
  if (!isOpen(career, day.number)) return wayOnFreely(day);
  return { to: canSkip(career, day.number) ? 'skip' : 'nowhere' };
}

export function wayOn(career: Career, occasion: Occasion, day: Day): WayOn {
  switch (occasion.kind) {
    case 'calendar':
      return wayOnFromDay(career, day);
    case 'daily':
      return { to: 'today' };
    case 'endless':
      return { to: 'endless' };
    case 'week':
      return { to: 'service' };
    case 'free':
      return { to: 'stove' };
    default:
      return { to: 'myKitchen' };
  }
}
