// The shape of a week of mornings.
/** Breakfast service opens once this day of the calendar is passed or skipped. */
export const SERVICE_OPENS_AFTER = 8;

export interface MorningShape {
  readonly name: string;
  /** How many come in together, each time that the door opens. The first is always first. */
  readonly parties: readonly number[];
  /** How many of them are regulars. */
  readonly regulars: number;
  /** Against each dish's own. */
  readonly patience: number;
}

export const MORNINGS: readonly MorningShape[] = [
  { name: 'Monday', parties: [1, 3, 3, 4], regulars: 3, patience: 1 },
  { name: 'Tuesday', parties: [2, 2, 3, 3], regulars: 4, patience: 1 },
  { name: 'Wednesday', parties: [2, 2, 3, 3], regulars: 4, patience: 1 },
  { name: 'Thursday', parties: [2, 3, 3, 3], regulars: 4, patience: 1 },
  { name: 'Friday', parties: [2, 3, 3, 3], regulars: 5, patience: 1 },
  { name: 'Saturday', parties: [3, 2, 3, 3], regulars: 5, patience: 0.97 },
  { name: 'Sunday', parties: [3, 3, 3, 3], regulars: 6, patience: 0.97 },
];

/** In seconds. With these, a morning is over in five to eight minutes, however it goes. */
export const DOOR = {
  /** When the last party comes in. */
  lastParty: 285,
  /** Between two of one party. */
  apart: 3,
  /** How far either way a party strays from its even share of the morning. */
  stray: 8,
  /** How far from one party to the next those come who are brought by a dish. */
  latecomers: [0.25, 0.55],
  /** Nobody has patience enough to be here after this. */
  closing: 475,
};

/** How often a regular has to have been pleased for their ticket to lose its terms, and to say only "the usual". */
export const TRUSTED_AFTER = [1, 2];
