// What every file that we read has in common: JSON with a format name and a version.
import * as v from 'valibot';

import type { FileKind } from './file-text.ts';
import { checked, InputError, quote } from './input-error.ts';
import { JsonText } from './json-text.ts';

export interface DocumentFormat<Schema extends v.GenericSchema> {
  /** As in "the replay". */
  readonly noun: FileKind;
  readonly format: string;
  readonly version: number;
  readonly schema: Schema;
}

/** A list whose length is checked before its items, so that one past the limit is refused at once. */
export function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(
    v.unknown(),
    v.check(
      (list) => !Array.isArray(list) || list.length <= most,
      `has more entries than the limit of ${most}`,
    ),
    v.array(item),
  );
}

function headerOf(value: unknown): { format?: unknown; version?: unknown } {
  return typeof value === 'object' && value !== null ? value : {};
}

/** What a file says that it is, if it says. */
export function formatOf(value: unknown): string | undefined {
  const { format } = headerOf(value);
  return typeof format === 'string' ? format : undefined;
}

export function describeFormat(format: string | undefined): string {
  return format === undefined ? 'it names no format' : `its format is ${quote(format)}`;
}

export function checkVersion(found: unknown, newest: number, noun: string): void {
  if (typeof found !== 'number' || found <= newest) return;
  throw new InputError(
    `the ${noun} is of version ${found}, from a newer TOASTSIM; this one reads up to ${newest}`,
  );
}

/** Takes a file's text, or the value that JSON.parse made of it. */
export function readDocument<Schema extends v.GenericSchema>(
  { noun, format, version, schema }: DocumentFormat<Schema>,
  source: unknown,
): v.InferOutput<Schema> {
  const text = typeof source === 'string' ? new JsonText(source, noun) : undefined;
  const value = text ? text.value : source;
  const found = formatOf(value);
  if (found !== format) {
    throw new InputError(
      `that is not a TOASTSIM ${noun}: ${describeFormat(found)}, where "${format}" is expected`,
    );
  }
  checkVersion(headerOf(value).version, version, noun);
  return checked(schema, value, `the ${noun}`, (path) => text?.lineOf(path));
}
