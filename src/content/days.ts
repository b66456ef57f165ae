import { type Day, DAY_FORMAT, DAY_VERSION } from '../recipe/day.ts';
import { BOARD_DAYS } from './days/board.ts';
import { BOWL_DAYS } from './days/bowl.ts';
import { BRUNCH_DAYS } from './days/brunch.ts';
import { GRATER_DAYS } from './days/grater.ts';
import { HOB_DAYS } from './days/hob.ts';
import { JUICER_DAYS } from './days/juicer.ts';
import { OUTDOOR_DAYS } from './days/outdoors.ts';
import { OVEN_DAYS } from './days/oven.ts';
import { TOAST_DAYS } from './days/toast.ts';

const USUAL = {
  format: DAY_FORMAT,
  version: DAY_VERSION,
  number: 0,
  note: '',
  teaches: 'steps',
  place: 'kitchen',
  variation: 1,
  stations: [],
  gear: {},
  supplies: [],
  servedHot: false,
  weights: {},
} satisfies Partial<Day>;

/** The free kitchen. Its ingredients are the usual ones, as there is no ticket to say otherwise. */
export const OPEN_DAY: Day = {
  ...USUAL,
  title: 'The pantry',
  teaches: 'pantry',
  variation: 0,
  open: true,
  items: {},
  steps: [],
};

export const DAYS: readonly Day[] = [
  ...TOAST_DAYS,
  ...OVEN_DAYS,
  ...HOB_DAYS,
  ...OUTDOOR_DAYS,
  ...BOARD_DAYS,
  ...GRATER_DAYS,
  ...JUICER_DAYS,
  ...BOWL_DAYS,
  ...BRUNCH_DAYS,
]
  .map((day) => ({ ...USUAL, ...day }))
  .toSorted((first, second) => first.number - second.number);
