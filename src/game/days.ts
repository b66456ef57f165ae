import { DaySchema } from '../formats/day.ts';
import { DAY_FORMAT, DAY_VERSION } from '../recipe/day.ts';
import { type Day } from '../recipe/day.ts';
import { DAYS } from '../content/days.ts';
import { readDocument } from '../formats/text/document.ts';
import { InputError } from '../formats/text/input-error.ts';

export function dayNumbered(number: number): Day {
  const day = DAYS.find((candidate) => candidate.number === number);
  if (day) return day;
  throw new InputError(`there is no day ${number}; the days are 1 to ${DAYS.length}`);
}

export function dayAfter(day: Day): Day | undefined {
  return DAYS.find((candidate) => candidate.number > day.number);
}

export function readDay(source: unknown): Day {
  // It may be a path on the writer's machine, which has no place in a shared link.
  const { $schema: _schema, ...day } = readDocument(
    { noun: 'day file', format: DAY_FORMAT, version: DAY_VERSION, schema: DaySchema },
    source,
  );
  return day;
}
