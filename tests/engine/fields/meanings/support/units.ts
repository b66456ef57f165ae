import {
  AMOUNT_MAX,
  AMOUNT_ONE,
  FACTOR_ONE,
  READING_ONE,
} from '../../../../../src/engine/math/fixed.ts';

// The least that each format can tell from zero.
export const AMOUNT_STEP = 1 / AMOUNT_ONE;
export const FACTOR_STEP = 1 / FACTOR_ONE;
export const READING_STEP = 1 / READING_ONE;

// The most that each format holds.
export const LARGEST_AMOUNT = AMOUNT_MAX / AMOUNT_ONE;
export const LARGEST_FACTOR = cutTo(FACTOR_STEP, LARGEST_AMOUNT);
export const LARGEST_READING = cutTo(READING_STEP, LARGEST_AMOUNT);

export function cutTo(step, value) {
  return Math.floor(value / step) * step;
}

/** Members of a job in one format. Unlike `factorOf`, they may be negative or past 4. */
const membersIn = (one) => (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, Math.round(value * one)]),
  );

export const amounts = membersIn(AMOUNT_ONE);
export const factors = membersIn(FACTOR_ONE);
export const readings = membersIn(READING_ONE);
