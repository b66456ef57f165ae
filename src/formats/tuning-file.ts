// The file that the lab exports and imports: the tuning values that differ from the defaults.
import * as v from 'valibot';

import { DEFAULT_TUNING, RULES_VERSION, type Tuning } from '../content/tuning.ts';
import { readDocument } from './text/document.ts';
import { checkTuningChanges, type TuningChanges } from '../game/tuning.ts';

const TUNING_FORMAT = 'toastsim-tuning';
const TUNING_VERSION = 1;

function isPlainObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const TuningFileSchema = v.strictObject({
  format: v.literal(TUNING_FORMAT),
  version: v.literal(TUNING_VERSION),
  /** The version of the defaults that the changes were made to. */
  rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), RULES_VERSION),
  // A record schema would take a list, and drop a key such as "constructor" without a word.
  changes: v.custom<Record<string, unknown>>(isPlainObject, 'must be an object of dotted paths'),
});

export interface TuningFile {
  readonly changes: TuningChanges;
  readonly rulesChanged: boolean;
}

/** Throws an InputError that names the first key at fault. */
export function readTuningFile(source: unknown, defaults: Tuning = DEFAULT_TUNING): TuningFile {
  const { rules, changes } = readDocument(
    {
      noun: 'tuning file',
      format: TUNING_FORMAT,
      version: TUNING_VERSION,
      schema: TuningFileSchema,
    },
    source,
  );
  return { changes: checkTuningChanges(changes, defaults), rulesChanged: rules !== RULES_VERSION };
}

export function tuningFileText(changes: TuningChanges): string {
  const file = { format: TUNING_FORMAT, version: TUNING_VERSION, rules: RULES_VERSION, changes };
  return `${JSON.stringify(file, null, 2)}\n`;
}
