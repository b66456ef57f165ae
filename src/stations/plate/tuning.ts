export const TUNING = { placed: { weight: 4, full: 1, none: 0 } };
