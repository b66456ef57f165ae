// Why an order is being cooked, and what its verdict does for the career.
import * as v from 'valibot';

import { MORNINGS } from '../content/service/week.ts';
import { listOf } from '../formats/text/document.ts';
import { SeedSchema } from '../game/plan.ts';
import type { Day } from '../recipe/day.ts';
import { DAYS } from '../content/days.ts';
import { Id, whole } from '../sim/commands.ts';
import { OTHER_OCCASIONS } from '../formats/v1/cook.ts';
import { Count, Score } from '../formats/v1/save.ts';
import { tracksOpened } from './calendar.ts';
import { type Career, mergeCareers, passes, withDay } from './career.ts';
import { tipsEarned } from './tips.ts';
import { type Week, weekAwaiting } from './week/log.ts';

const [DAILY, ENDLESS] = OTHER_OCCASIONS;

export const OccasionSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('calendar'), day: whole(1, DAYS.length) }),
  DAILY,
  ENDLESS,
  v.strictObject({
    kind: v.literal('week'),
    seed: SeedSchema,
    begun: Count,
    choices: listOf(Id, MORNINGS.length - 1),
  }),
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

/** The week that is waiting to hear how this order goes. Such an order cannot be started again, or binned. */
export function weekAtStake({ weeks }: Career, occasion: Occasion | undefined): Week | undefined {
  return occasion?.kind === 'week' ? weekAwaiting(occasion, weeks) : undefined;
}

export function withVerdict(career: Career, occasion: Occasion, score: number): Career {
  switch (occasion.kind) {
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

export function rewardFor(before: Career, occasion: Occasion, score: number): Reward {
  const after = withVerdict(before, occasion, score);
  return {
    tip: tipsEarned(after) - tipsEarned(before),
    previousBest: bestScore(before, occasion),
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
