import { count, figure } from './figures.ts';

export interface Target {
  readonly name: string;
  readonly must: string;
  /** Null, as is `met`, where this run could not measure it. */
  readonly value: number | null;
  readonly met: boolean | null;
  /** Where the value was found, or why there is none. */
  readonly note: string;
  /** A miss means a wrong result rather than a slow one, and fails the run. */
  readonly exact: boolean;
  /** Left out of the headline table, where another target stands for it. */
  readonly minor?: boolean;
}

/** A ratio, and the case that gave it. */
export interface Reading {
  readonly value: number;
  readonly note: string;
}

export interface Bar {
  readonly must: string;
  /** How far a value is on the right side of the bar. Negative for a miss. */
  margin(value: number): number;
}

export function atMost(limit: number): Bar {
  return { must: `≤ ${limit}`, margin: (value) => limit - value };
}

export function atLeast(limit: number): Bar {
  return { must: `≥ ${limit}`, margin: (value) => value - limit };
}

/** Judged by the worst of its readings. `lacking` says what a run needs in order to have any. */
export function target(name: string, bar: Bar, readings: readonly Reading[], lacking = ''): Target {
  const [worst] = readings.toSorted(
    (one, other) => bar.margin(one.value) - bar.margin(other.value),
  );
  const common = { name, must: bar.must, exact: false };
  if (!worst) return { ...common, value: null, met: null, note: `needs ${lacking}` };
  return { ...common, ...worst, met: readings.every(({ value }) => bar.margin(value) >= 0) };
}

export function noneOf(name: string, value: number, note: string): Target {
  return { name, must: '0', value, met: value === 0, note, exact: true };
}

export function verdictOf({ met }: Target): string {
  if (met === null) return 'not measured';
  return met ? 'met' : 'not met';
}

export function valueText({ value }: Target): string {
  if (value === null) return '';
  return Number.isInteger(value) ? count(value) : figure(value);
}

/** The larger over the smaller. */
export function unevenness(first: number, second: number): number {
  return Math.max(first, second) / Math.min(first, second);
}
