import * as v from 'valibot';

import type { Day } from '../recipe/day.ts';

export const DaySchema = v.custom<Day>(() => true);
