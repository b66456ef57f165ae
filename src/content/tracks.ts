import type { Grade } from '../scoring/scorecard.ts';

export interface Track {
  readonly name: string;
  /** Its first day opens when all of these have been passed or skipped. */
  readonly after: readonly number[];
  /** In the order in which they open, which is the calendar's. */
  readonly days: readonly number[];
}

/** Nobody has to face twelve days of toast first. */
const BRANCHING_DAY = 4;
/** It brings the judge's letter and the endless orders. Days numbered after it are extras. */
export const LAST_DAY = 28;

export const TRACKS: readonly Track[] = [
  { name: 'Toast', after: [], days: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] },
  { name: 'Oven', after: [BRANCHING_DAY], days: [13, 14, 23] },
  { name: 'Grill', after: [BRANCHING_DAY], days: [15, 24, 25, 26, 27] },
  { name: 'Hob', after: [BRANCHING_DAY], days: [16, 17, 18, 19, 20, 21, 22] },
  { name: 'Layers', after: [16], days: [29, 30] },
  { name: 'Board', after: [16], days: [31, 32, 33, 35] },
  { name: 'Cheese', after: [13], days: [34] },
  { name: 'Eggs', after: [16], days: [36, 37, 38, 39] },
  { name: 'Finale', after: [12, 22, 23, 27], days: [LAST_DAY] },
  { name: 'Brunch', after: [34, 35, 36], days: [40] },
];

/** The heart of the judge's letter, by the grade of the whole calendar. */
export const CLOSING_REMARKS: Readonly<Record<Grade, string>> = {
  S: 'I came here to find fault. This morning I put the callipers down, and ate it while it was hot.',
  A: 'I have been asked where one should have breakfast. I gave this address, and did not sigh.',
  B: 'You began by watching the dial. You have ended by watching the food. That is all there is.',
  C: 'It was breakfast. On most days I could tell which one, and I have had less from others.',
  D: 'You kept turning up, and so did the smoke. Of the two, I have come to prefer you.',
  F: 'I have learned a great deal about carbon, and I am grateful to have had the chance.',
};
