// Changes to the tuning, as a recording has them, and as the file that the lab exports and imports.
import * as v from 'valibot';

import { tunablesOf } from '../content/tuning-ranges.ts';
import { DEFAULT_TUNING, RULES_VERSION, type Tuning } from '../content/tuning.ts';
import { clamp } from '../engine/math/scalar.ts';
import { numberFrom } from '../recipe/keys.ts';
import type { Range } from '../recipe/station.ts';
import { whole } from '../sim/commands.ts';
import { readDocument } from './text/document.ts';
import { checked, InputError, quote } from './text/input-error.ts';
import { Changes, tuningFileFromV1 } from './v1/tuning.ts';

const TUNING_FORMAT = 'toastsim-tuning';
const TUNING_VERSION = 2;

/** Differences from the defaults, by dotted path. */
export type TuningChanges = Readonly<Record<string, number>>;

function rangesOf(defaults: Tuning): Map<string, Range> {
  return new Map(tunablesOf(defaults).map(({ path, range }) => [path, range]));
}

function checkAgainst(
  ranges: ReadonlyMap<string, Range>,
  changes: Readonly<Record<string, unknown>>,
): TuningChanges {
  const entries = Object.entries(changes).map(([path, value]) => {
    const range = ranges.get(path);
    if (!range) throw new InputError(`there is no tuning value ${quote(path)}`);
    const inRange = (range.whole ? whole : numberFrom)(range.min, range.max);
    return [path, checked(inRange, value, `the tuning value ${path}`)] as const;
  });
  return Object.fromEntries(entries);
}

/** Throws an InputError that names the first key that is unknown or out of its range. */
export function checkTuningChanges(
  changes: Readonly<Record<string, unknown>>,
  defaults: Tuning = DEFAULT_TUNING,
): TuningChanges {
  // Most cooks change nothing, and listing the ranges takes as long as a second of cooking.
  return Object.keys(changes).length === 0 ? {} : checkAgainst(rangesOf(defaults), changes);
}

/** Other rules had other tuning values and ranges, and such a cook must still play. */
export function stillTunable(changes: TuningChanges): TuningChanges {
  const kept = tunablesOf(DEFAULT_TUNING).filter(({ path }) => Object.hasOwn(changes, path));
  return Object.fromEntries(
    kept.map(({ path, range }) => [
      path,
      clamp(range.whole ? Math.round(changes[path]!) : changes[path]!, range.min, range.max),
    ]),
  );
}

const TuningFileSchema = v.strictObject({
  format: v.literal(TUNING_FORMAT),
  version: v.literal(TUNING_VERSION),
  /** The version of the defaults that the changes were made to. */
  rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), RULES_VERSION),
  changes: Changes,
});

export interface TuningFile {
  readonly changes: TuningChanges;
  readonly rulesChanged: boolean;
}

/** Throws an InputError that names the first key at fault. */
export function readTuningFile(source: unknown, defaults: Tuning = DEFAULT_TUNING): TuningFile {
  const ranges = rangesOf(defaults);
  const { rules, changes } = readDocument(
    {
      noun: 'tuning file',
      format: TUNING_FORMAT,
      earlier: [tuningFileFromV1((path) => ranges.has(path))],
      schema: TuningFileSchema,
    },
    source,
  );
  return { changes: checkAgainst(ranges, changes), rulesChanged: rules !== RULES_VERSION };
}

export function tuningFileText(changes: TuningChanges): string {
  const file = { format: TUNING_FORMAT, version: TUNING_VERSION, rules: RULES_VERSION, changes };
  return `${JSON.stringify(file, null, 2)}\n`;
}
