// The values that a result is made of. One may come from a stranger's link, so each has its limit.
import * as v from 'valibot';

import { oneLine } from '../../src/formats/text/input-error.ts';

const LONGEST_TEXT = 500;
const LARGEST_NUMBER = 1e15;
/** Of one section. A full run's longest has 140. */
export const MOST_ROWS = 2000;

/** On one line, with nothing that a terminal would obey. */
export function textUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest), v.transform(oneLine));
}

/** What a host says of itself or of a fault, cut to fit. */
export function asText(words: string): string {
  return oneLine(words).slice(0, LONGEST_TEXT);
}

export const Text = textUpTo(LONGEST_TEXT);
export const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST_NUMBER));
export const Count = v.pipe(Amount, v.integer());
/** JSON has null for the 0 ÷ 0 of a sample that was too short for the clock. */
export const Spread = v.nullable(Amount, 0);
export const TimingSchema = v.object({ medianMs: Amount, spread: Spread });
