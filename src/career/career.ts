// A player's progress. It only ever grows, so two copies can always be merged with nothing lost.
import * as v from 'valibot';

import { DAYS } from '../content/days.ts';
import { CAREER, daysUpTo } from '../formats/v1/save.ts';
import { GRADE_FROM } from '../scoring/scorecard.ts';
import { mergeWeeks, type Week, WeeksSchema } from './week/log.ts';

export const CareerSchema = v.strictObject({
  ...CAREER,
  days: daysUpTo(DAYS.length),
  weeks: WeeksSchema,
});

export type Career = v.InferOutput<typeof CareerSchema>;
export type DayRecord = Career['days'][string];

export const NEW_CAREER: Career = { days: {}, daily: {}, endless: {}, bought: [], weeks: [] };

export function passes(score: number | undefined): boolean {
  return score !== undefined && score >= GRADE_FROM.C;
}

/** Its keys are sorted, so that equal careers are equal as text. */
function mergeTables<Value>(
  first: Readonly<Record<string, Value>>,
  second: Readonly<Record<string, Value>>,
  merge: (first: Value, second: Value) => Value,
): Record<string, Value> {
  const keys = Object.keys({ ...first, ...second }).toSorted();
  return Object.fromEntries(
    keys.map((key) => [key, merge(first[key] ?? second[key]!, second[key] ?? first[key]!)]),
  );
}

function mergeDays(first: DayRecord, second: DayRecord): DayRecord {
  // A tie goes the same way in every tab, and to a picture over none.
  const firstIsBest =
    first.score === second.score
      ? (first.picture ?? '') > (second.picture ?? '')
      : first.score > second.score;
  const { score, picture } = firstIsBest ? first : second;
  const tries = Math.max(first.tries, second.tries);
  return { tries, skipped: first.skipped || second.skipped, score, picture };
}

/** The best of both, in whatever order and however often it is done. */
export function mergeCareers(first: Career, second: Partial<Career>): Career {
  const { days, daily, endless, bought, weeks } = { ...NEW_CAREER, ...second };
  return {
    days: mergeTables(first.days, days, mergeDays),
    daily: mergeTables(first.daily, daily, Math.max),
    endless: mergeTables(first.endless, endless, Math.max),
    bought: [...new Set([...first.bought, ...bought])].toSorted(),
    weeks: mergeWeeks(first.weeks, weeks),
  };
}

/** As with any merge, what is worse than the record changes nothing. */
export function withDay(career: Career, day: number, record: Partial<DayRecord>): Career {
  const blank = { tries: 0, skipped: false, score: 0, picture: null };
  return mergeCareers(career, { days: { [day]: { ...blank, ...record } } });
}

export function withWeek(career: Career, week: Week): Career {
  return mergeCareers(career, { weeks: [week] });
}

export function hasProgress({ days, daily, endless, weeks }: Career): boolean {
  return [days, daily, endless, weeks].some((table) => Object.keys(table).length > 0);
}
