import { type Day, DAY_FORMAT, DAY_VERSION } from '../../recipe/day.ts';

export const HEADER = {
  format: DAY_FORMAT,
  version: DAY_VERSION,
  teaches: 'nothing',
  place: 'kitchen',
  stations: [],
  gear: {},
  supplies: [],
  servedHot: false,
  weights: {},
} satisfies Partial<Day>;
