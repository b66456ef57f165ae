import * as v from 'valibot';

import { DAYS } from '../content/days.ts';
import { DaySchema } from '../formats/day.ts';
import { readDocument } from '../formats/text/document.ts';
import { InputError } from '../formats/text/input-error.ts';
import { DayFromV1 } from '../formats/v1/day-migration.ts';
import { type Day, DAY_FORMAT, DAY_VERSION, type WrittenDay } from '../recipe/day.ts';
import { whyUncookable } from './cookable.ts';

export function dayNumbered(number: number): Day {
  const day = DAYS.find((candidate) => candidate.number === number);
  if (day) return day;
  throw new InputError(`there is no day ${number}; the days are 1 to ${DAYS.length}`);
}

export function dayAfter(day: Day): Day | undefined {
  return DAYS.find((candidate) => candidate.number > day.number);
}

/** A recipe of the game's own, with its defaults filled in. */
export function dayOf(recipe: WrittenDay): Day {
  return v.parse(DaySchema, { format: DAY_FORMAT, version: DAY_VERSION, ...recipe });
}

/** One of version 2 must be a day that can be cooked. Version 1 did not ask that. */
export function readDay(source: unknown): Day {
  return readDocument(
    {
      noun: 'day file',
      format: DAY_FORMAT,
      earlier: [DayFromV1],
      schema: DaySchema,
      unlessEarlier: whyUncookable,
    },
    source,
  );
}
