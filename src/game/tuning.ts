import * as v from 'valibot';

import { type Range, rangeOf } from '../content/tuning-ranges.ts';
import { DEFAULT_TUNING, type Tuning } from '../content/tuning.ts';
import { checked, InputError, quote } from '../formats/text/input-error.ts';

/** Differences from the defaults, by dotted path. */
export type TuningChanges = Readonly<Record<string, number>>;

export interface Tunable {
  readonly path: string;
  readonly value: number;
  readonly range: Range;
}

type Branch = Record<string, unknown>;

function numbersIn(branch: object, prefix: string): Tunable[] {
  return Object.entries(branch as Branch).flatMap(([key, value]) => {
    const path = prefix + key;
    // Lists are outlines and curves. A place in one is no name for a stored file to rely on.
    if (Array.isArray(value)) return [];
    if (typeof value === 'number') return [{ path, value, range: rangeOf(path, value) }];
    return typeof value === 'object' && value !== null ? numbersIn(value, `${path}.`) : [];
  });
}

/** Every number in a tuning. */
export function tunablesOf(tuning: Tuning): Tunable[] {
  return numbersIn(tuning, '');
}

/** Throws an InputError that names the first key that is unknown or out of its range. */
export function checkTuningChanges(
  changes: Readonly<Record<string, unknown>>,
  defaults: Tuning = DEFAULT_TUNING,
): TuningChanges {
  // Most cooks change nothing, and listing the ranges takes as long as a second of cooking.
  if (Object.keys(changes).length === 0) return {};
  const ranges = new Map(tunablesOf(defaults).map(({ path, range }) => [path, range]));
  const entries = Object.entries(changes).map(([path, value]) => {
    const range = ranges.get(path);
    if (!range) throw new InputError(`there is no tuning value ${quote(path)}`);
    const inRange = v.pipe(v.number(), v.minValue(range.min), v.maxValue(range.max));
    return [
      path,
      checked(
        range.whole ? v.pipe(inRange, v.integer()) : inRange,
        value,
        `the tuning value ${path}`,
      ),
    ] as const;
  });
  return Object.fromEntries(entries);
}

export function applyTuning(changes: TuningChanges, defaults: Tuning = DEFAULT_TUNING): Tuning {
  // Through JSON, so that two entries which share an object can be tuned apart.
  const tuning = JSON.parse(JSON.stringify(defaults)) as Tuning;
  for (const [path, value] of Object.entries(checkTuningChanges(changes, defaults))) {
    const keys = path.split('.');
    const last = keys.pop()!;
    const branch = keys.reduce((parent, key) => parent[key] as Branch, tuning as Branch);
    branch[last] = value;
  }
  return tuning;
}

export function tuningChangesOf(tuning: Tuning, defaults: Tuning = DEFAULT_TUNING): TuningChanges {
  const usual = new Map(tunablesOf(defaults).map(({ path, value }) => [path, value]));
  const changed = tunablesOf(tuning).filter(({ path, value }) => usual.get(path) !== value);
  return Object.fromEntries(changed.map(({ path, value }) => [path, value]));
}
