// Why an order is being cooked, and what its verdict does for the career.
import * as v from 'valibot';

import { sum } from '../engine/math/scalar.ts';
import { isSameData } from '../formats/text/key-order.ts';
import type { Day } from '../recipe/day.ts';
import { DAYS } from '../content/days.ts';
import { whole } from '../sim/commands.ts';
import { OTHER_OCCASIONS } from '../formats/v1/cook.ts';
import { Score } from '../formats/v1/save.ts';
import { tracksOpened } from './calendar.ts';
import { type Career, mergeCareers, passes, withDay, withWeek } from './career.ts';
import { tipsEarned } from './tips.ts';
import { grewFrom, purseOf, stageOf, type Week, WeekSchema } from './week/log.ts';
import { type Verdict, withMorning } from './week/week.ts';

const [DAILY, ENDLESS] = OTHER_OCCASIONS;

export const OccasionSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('calendar'), day: whole(1, DAYS.length) }),
  DAILY,
  ENDLESS,
  // The next morning of a week that has got this far.
  v.strictObject({ kind: v.literal('week'), week: WeekSchema }),
  v.strictObject({ kind: v.picklist(['free', 'file']) }),
  // Someone else's order, with their score. Version 1 did not keep that.
  v.strictObject({ kind: v.literal('shared'), toBeat: v.optional(Score) }),
]);

export type Occasion = v.InferOutput<typeof OccasionSchema>;

export interface Order {
  readonly day: Day;
  readonly seed: number;
  readonly occasion: Occasion;
}

/** What one verdict has brought. */
export interface Reward {
  /** In pounds. */
  readonly tip: number;
  /** The best score before this one, if there was one. */
  readonly previousBest?: number | undefined;
  /** The names of tracks. */
  readonly opened: readonly string[];
}

export function bestScore(career: Career, occasion: Occasion): number | undefined {
  if (occasion.kind === 'calendar') return career.days[occasion.day]?.score;
  if (occasion.kind === 'daily') return career.daily[occasion.date];
  return occasion.kind === 'endless' ? career.endless[occasion.index] : undefined;
}

export function isScored({ kind }: Occasion): boolean {
  return kind === 'calendar' || kind === 'daily' || kind === 'endless' || kind === 'week';
}

/** As it is now, if the order is a morning of one. */
export function weekOf({ weeks }: Career, occasion: Occasion | undefined): Week | undefined {
  if (occasion?.kind !== 'week') return undefined;
  return weeks.findLast((week) => grewFrom(week, occasion.week));
}

/** The week that is waiting to hear how this order goes. Such an order cannot be started again, or binned. */
export function weekAtStake({ weeks }: Career, occasion: Occasion | undefined): Week | undefined {
  if (occasion?.kind !== 'week') return undefined;
  return weeks.find((week) => stageOf(week) === 'morning' && isSameData(week, occasion.week));
}

export function withVerdict(career: Career, { occasion, day }: Order, verdict: Verdict): Career {
  const { score } = verdict;
  switch (occasion.kind) {
    case 'week': {
      const week = weekAtStake(career, occasion);
      return week ? withWeek(career, withMorning(week, day, verdict)) : career;
    }
    case 'calendar': {
      const tries = (career.days[occasion.day]?.tries ?? 0) + 1;
      return withDay(career, occasion.day, { tries, score });
    }
    case 'daily':
      return mergeCareers(career, { daily: { [occasion.date]: score } });
    case 'endless':
      return mergeCareers(career, { endless: { [occasion.index]: score } });
    default:
      return career;
  }
}

const earned = (career: Career): number => tipsEarned(career) + sum(career.weeks.map(purseOf));

export function rewardFor(before: Career, order: Order, verdict: Verdict): Reward {
  const after = withVerdict(before, order, verdict);
  return {
    tip: earned(after) - earned(before),
    previousBest: bestScore(before, order.occasion),
    opened: tracksOpened(before, after).map(({ name }) => name),
  };
}

/** The one after the last that was judged, whatever it got: no endless order blocks the way. */
export function nextEndlessIndex({ endless }: Career): number {
  return Object.keys(endless).reduce((next, index) => Math.max(next, Number(index) + 1), 0);
}

export function endlessPassed({ endless }: Career): number {
  return Object.values(endless).filter(passes).length;
}

/** An order that has come from a file or a link. It visits the kitchen, and the player's own waits. */
export function isVisiting({ kind }: Occasion): boolean {
  return kind === 'file' || kind === 'shared';
}
