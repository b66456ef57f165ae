// What every file that we read has in common: JSON with a format name and a version.
import * as v from 'valibot';

import { checked, InputError, oneLine, quote } from './input-error.ts';

export const MOST_FILE_BYTES = 16 * 1024 * 1024;

export interface DocumentFormat<Schema extends v.GenericSchema> {
  /** As in "the replay". */
  readonly noun: string;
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

export function checkFileSize(bytes: number, noun: string): void {
  if (bytes > MOST_FILE_BYTES) {
    throw new InputError(
      `the ${noun} is larger than the limit of ${MOST_FILE_BYTES / 1024 / 1024} MB`,
    );
  }
}

function parseJson(text: string, noun: string): unknown {
  checkFileSize(text.length, noun);
  if (text.trim() === '') throw new InputError(`the ${noun} is empty`);
  if (text.includes('\0')) throw new InputError(`the ${noun} is not UTF-8 text; save it as UTF-8`);
  try {
    // Trimming also drops a byte order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(oneLine(`the ${noun} is not valid JSON: ${(error as Error).message}`));
  }
}

/** Takes a file's text, or the value that JSON.parse made of it. */
export function readDocument<Schema extends v.GenericSchema>(
  { noun, format, version, schema }: DocumentFormat<Schema>,
  source: unknown,
): v.InferOutput<Schema> {
  const value = typeof source === 'string' ? parseJson(source, noun) : source;
  const header: { format?: unknown; version?: unknown } =
    typeof value === 'object' && value !== null ? value : {};
  if (header.format !== format) {
    const found =
      typeof header.format === 'string'
        ? `its format is ${quote(header.format)}`
        : 'it names no format';
    throw new InputError(`that is not a TOASTSIM ${noun}: ${found}, where "${format}" is expected`);
  }
  if (typeof header.version === 'number' && header.version > version) {
    throw new InputError(
      `the ${noun} is of version ${header.version}, from a newer TOASTSIM; this one reads up to ${version}`,
    );
  }
  return checked(schema, value, `the ${noun}`);
}
