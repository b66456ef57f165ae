// What the rules ask of the fields, and what comes back a quarter of a second later.
import type { FieldName } from '../engine/fields/layout.ts';
import type { Picture, Summary } from '../engine/fields/summary.ts';

/** A field to be probed. Only one on show gets a picture. */
export interface Watch {
  readonly surface: number;
  readonly field: FieldName;
  readonly onShow: boolean;
}

export interface Reading {
  readonly surface: number;
  /** Its `reaching` is the share at or past the browning of char. */
  readonly summary: Summary;
  readonly picture: Picture | null;
}

export type Readings = Readonly<Record<string, Reading>>;

export function readingKey(surface: number, field: FieldName): string {
  return `${surface} ${field}`;
}

export function summaryIn(
  readings: Readings,
  surface: number,
  field: FieldName,
): Summary | undefined {
  return readings[readingKey(surface, field)]?.summary;
}

export function pictureIn(readings: Readings, surface: number, field: FieldName): Picture | null {
  return readings[readingKey(surface, field)]?.picture ?? null;
}
