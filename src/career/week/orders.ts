// The mornings of a week as orders to cook, and the seed that everyone has.
import { seedFor } from '../../engine/math/random.ts';
import { dayCount } from '../../formats/text/dates.ts';
import { morningOf } from '../../game/service/composing.ts';
import type { Order } from '../occasion.ts';
import { choicesIn, type Week } from './log.ts';
import { notebookOf } from './notebook.ts';

/** Few enough to be read out to a friend. */
export const WEEK_SEEDS = 1_000_000;
const DAYS_IN_A_WEEK = 7;
const A_MONDAY = '2024-01-01';

/** The same from Monday to Sunday, in UTC. */
export function sharedSeedOn(isoDate: string): number {
  const week = Math.floor((dayCount(isoDate) - dayCount(A_MONDAY)) / DAYS_IN_A_WEEK);
  return seedFor(week, 'shared week') % WEEK_SEEDS;
}

/** `weeks` are all that the player has, which say how far each regular trusts them. */
export function orderFor(week: Week, weeks: readonly Week[]): Order {
  const trust = Object.fromEntries([...notebookOf(weeks)].map(([id, known]) => [id, known.trust]));
  const choices = choicesIn(week);
  const plan = morningOf({ seed: week.seed, morning: choices.length, choices, trust });
  return { ...plan, occasion: { kind: 'week', week } };
}

/** A Monday that is no part of any week. */
export function trialOrder(seed: number): Order {
  return { ...morningOf({ seed, morning: 0, choices: [] }), occasion: { kind: 'file' } };
}
