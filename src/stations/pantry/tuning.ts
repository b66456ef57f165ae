export const TUNING = {
  /** For food that should not have been served raw, or been cooked in the way that it was. */
  unfitWeight: 10,
  /** The marks, out of 1, for a plate with nothing cooked on it and no, one or two things prepared. */
  effort: { weight: 10, shares: [0.15, 0.4, 0.7] },
};
