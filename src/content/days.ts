import type { Day } from '../recipe/day.ts';
import { HOB_DAYS } from './days/hob.ts';
import { OUTDOOR_DAYS } from './days/outdoors.ts';
import { OVEN_DAYS } from './days/oven.ts';
import { TOAST_DAYS } from './days/toast.ts';

export const DAYS: readonly Day[] = [
  ...TOAST_DAYS,
  ...OVEN_DAYS,
  ...HOB_DAYS,
  ...OUTDOOR_DAYS,
].toSorted((first, second) => first.number - second.number);

/**
 * Days as earlier releases had them, so that a cook of one keeps its number. Whoever changes a
 * released day puts it here as it was. A test of the frozen calendar says when that is owed.
 */
export const FORMER_DAYS: readonly Day[] = [];
