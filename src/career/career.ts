// A player's progress. It only ever grows, so two copies can always be merged with nothing lost.
import * as v from 'valibot';

import { LAST_DAY } from '../content/tracks.ts';
import { FULL_MARKS, GRADE_FROM } from '../scoring/scorecard.ts';
import { listOf } from '../formats/text/document.ts';
import { isRealDate } from './dates.ts';

/** A plate's picture is about a tenth of this. */
const MOST_PICTURE_CHARACTERS = 200_000;
const MOST_WARES = 200;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const IsoDate = v.pipe(v.string(), v.check(isRealDate, 'must be a date such as 2030-01-31'));
export const GearId = v.pipe(v.string(), v.maxLength(40));
const Score = v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_MARKS));
const Numeral = v.pipe(
  v.string(),
  v.check((key) => /^(0|[1-9]\d{0,6})$/.test(key), 'must be a whole number'),
);

const DayNumeral = v.pipe(
  Numeral,
  v.check(
    (key) => Number(key) >= 1 && Number(key) <= LAST_DAY,
    `must be a day from 1 to ${LAST_DAY}`,
  ),
);

/** Never an address, so that a save from someone else cannot make the page fetch anything. */
export const Picture = v.pipe(
  v.string(),
  v.maxLength(MOST_PICTURE_CHARACTERS),
  v.check((url) => /^data:image\/jpeg;base64,[\w+/=]+$/.test(url), 'must be a JPEG data URL'),
);

const DayRecordSchema = v.strictObject({
  tries: Count,
  skipped: v.boolean(),
  /** The best so far, with its plate. */
  score: Score,
  picture: v.nullable(Picture),
});

export const CareerSchema = v.strictObject({
  days: v.record(DayNumeral, DayRecordSchema),
  /** Best scores, by UTC date and by place in the endless run. */
  daily: v.record(IsoDate, Score),
  endless: v.record(Numeral, Score),
  bought: listOf(GearId, MOST_WARES),
});

export type Career = v.InferOutput<typeof CareerSchema>;
export type DayRecord = v.InferOutput<typeof DayRecordSchema>;

export const NEW_CAREER: Career = { days: {}, daily: {}, endless: {}, bought: [] };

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
  const { days, daily, endless, bought } = { ...NEW_CAREER, ...second };
  return {
    days: mergeTables(first.days, days, mergeDays),
    daily: mergeTables(first.daily, daily, Math.max),
    endless: mergeTables(first.endless, endless, Math.max),
    bought: [...new Set([...first.bought, ...bought])].toSorted(),
  };
}

/** As with any merge, what is worse than the record changes nothing. */
export function withDay(career: Career, day: number, record: Partial<DayRecord>): Career {
  const blank = { tries: 0, skipped: false, score: 0, picture: null };
  return mergeCareers(career, { days: { [day]: { ...blank, ...record } } });
}

export function hasProgress({ days, daily, endless }: Career): boolean {
  return [days, daily, endless].some((table) => Object.keys(table).length > 0);
}
