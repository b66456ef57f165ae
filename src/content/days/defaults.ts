import { type Day, DAY_FORMAT, DAY_VERSION } from '../day.ts';

export const HEADER = {
  format: DAY_FORMAT,
  version: DAY_VERSION,
  place: 'kitchen',
  supplies: [],
  weights: {},
} satisfies Partial<Day>;

/** An order at the hob that asks for nothing more. */
export const PLAIN = {
  basted: false,
  salted: false,
  rested: false,
  wokHei: false,
  even: false,
  helpings: 1,
};
