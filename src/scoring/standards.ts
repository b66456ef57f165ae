import type { Marking } from './scorecard.ts';

/** How the judge marks what is the same at every station. */
export const SHARED_STANDARDS = {
  /** By the kelvin that the middle misses the order by. */
  core: { weight: 10, full: 4, none: 14 },
  /** By the kelvin from the middle of a range that starts at cooked through. */
  through: { weight: 7, full: 9, none: 21 },
  /** Standard deviation ÷ mean of the browning of the pieces of a chopped food. */
  alike: { weight: 4, full: 0.22, none: 0.5 },
  /** By the °C of the coolest part. */
  warmth: { weight: 8, full: 45, none: 25 },
  /** By the share of its customer's patience that a morning's plate took. */
  prompt: { weight: 8, full: 1, none: 2 },
  /** The weight of a regular's taste, against all the rest of the card. */
  tasteShare: 0.5,
  /** A first step that got less of the way than this, when another follows it, was not done. A middle goes on rising afterwards. */
  firstBrowningShare: 0.33,
  firstWarmingShare: 0.1,
  /** The weights of the noughts for another food than was ordered, another way of cooking it, and the alarm. */
  wrongFoodWeight: 9,
  wrongMethodWeight: 9,
  alarmWeight: 2,
} satisfies Record<string, Marking | number>;

export type SharedStandards = typeof SHARED_STANDARDS;
