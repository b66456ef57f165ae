// A save as release 0.1.0 wrote it. Version 2 has more days, and takes the rest from here.
import * as v from 'valibot';

import { isRealDate } from '../text/dates.ts';
import { numberFrom } from '../../recipe/keys.ts';
import { listOf } from '../text/document.ts';

/** A plate's picture is about a tenth of this. */
const MOST_PICTURE_CHARACTERS = 200_000;
const MOST_WARES = 200;
const MOST_GEAR_IN_USE = 20;

export const NextVersion = v.pipe(
  v.literal(1),
  v.transform(() => 2),
);
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const IsoDate = v.pipe(v.string(), v.check(isRealDate, 'must be a date such as 2030-01-31'));
export const Score = numberFrom(0, 10);
const GearId = v.pipe(v.string(), v.maxLength(40));
const Share = numberFrom(0, 1);
const Numeral = v.pipe(
  v.string(),
  v.check((key) => /^(0|[1-9]\d{0,6})$/.test(key), 'must be a whole number'),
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

type DayRecord = v.InferOutput<typeof DayRecordSchema>;

export function daysUpTo(last: number): v.GenericSchema<unknown, Record<string, DayRecord>> {
  const isDay = (key: string): boolean => Number(key) >= 1 && Number(key) <= last;
  return v.record(
    v.pipe(Numeral, v.check(isDay, `must be a day from 1 to ${last}`)),
    DayRecordSchema,
  );
}

export const CAREER = {
  days: daysUpTo(28),
  /** Best scores, by UTC date and by place in the endless run. */
  daily: v.record(IsoDate, Score),
  endless: v.record(Numeral, Score),
  bought: listOf(GearId, MOST_WARES),
};

/** Every setting has a default, so a save from before it was added still opens. */
export const SETTINGS = {
  /** How often they have been changed. Of two copies, the one changed more is kept. */
  revision: v.optional(Count, 0),
  volume: v.optional(Share, 0.8),
  /** Each is a share of `volume`. */
  cookingVolume: v.optional(Share, 1),
  handlingVolume: v.optional(Share, 1),
  surroundingsVolume: v.optional(Share, 1),
  captions: v.optional(v.boolean(), true),
  cooksNotes: v.optional(v.boolean(), false),
  /** Null follows the system. */
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  textScale: v.optional(v.picklist([1, 1.15, 1.3]), 1),
  /** Seconds of cooking to a second of the clock. */
  speed: v.optional(numberFrom(0.5, 1), 1),
  keys: v.optional(v.record(v.string(), v.string()), () => ({})),
  /** The pieces bought that are in use. */
  gear: v.optional(listOf(GearId, MOST_GEAR_IN_USE), () => []),
};

export const SaveFromV1 = v.strictObject({
  format: v.literal('toastsim-save'),
  version: NextVersion,
  career: v.strictObject(CAREER),
  settings: v.strictObject(SETTINGS),
});
