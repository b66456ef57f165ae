import { type Day, DAY_FORMAT, DAY_VERSION, DaySchema, GEAR_IDS } from '../content/day.ts';
import { DAYS } from '../content/days.ts';
import { stationsIn } from '../kitchen/stations.ts';
import { readDocument } from './document.ts';
import { InputError, quote } from './input-error.ts';

export function dayNumbered(number: number): Day {
  const day = DAYS.find((candidate) => candidate.number === number);
  if (day) return day;
  const numbers = DAYS.map((candidate) => candidate.number).join(', ');
  throw new InputError(`there is no day ${number}; the days are ${numbers}`);
}

export function dayAfter(day: Day): Day | undefined {
  return DAYS.find((candidate) => candidate.number > day.number);
}

export function readDay(source: unknown): Day {
  return readDocument(
    { noun: 'day file', format: DAY_FORMAT, version: DAY_VERSION, schema: DaySchema },
    source,
  );
}

/** The same day on another piece of gear, if one is named. */
export function withGear(day: Day, gear: string | undefined): Day {
  if (gear === undefined) return day;
  const stations = stationsIn(day);
  const station = stations.find((name) => GEAR_IDS[name].some((id) => id === gear));
  if (station) return { ...day, [station]: { ...day[station], gear } };
  const usable = stations.flatMap((name) => GEAR_IDS[name]).join(', ');
  throw new InputError(`this day cannot use the gear ${quote(gear)}; it can use ${usable}`);
}
