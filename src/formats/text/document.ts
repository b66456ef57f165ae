// What every file that we read has in common: JSON with a format name and a version.
import * as v from 'valibot';

import type { FileKind } from './file-text.ts';
import { checked, InputError, type KeyPath, quote } from './input-error.ts';
import { JsonText } from './json-text.ts';

/** What is wrong with a file that fits its schema key by key. */
export interface Fault {
  /** It gives the line. */
  readonly path: KeyPath;
  /** It follows "the day file: ". */
  readonly message: string;
}

export interface DocumentFormat<Value> {
  /** As in "the replay". */
  readonly noun: FileKind;
  readonly format: string;
  /** From version 1 on. Each checks a file of its version, and gives one of the next. */
  readonly earlier: readonly v.GenericSchema[];
  /** Of the newest version. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** A check that a file is spared if it was written in an earlier version. */
  readonly unlessEarlier?: (value: Value) => Fault | null;
}

/** A list of at least one. */
export function eachOnce(item: v.GenericSchema<string>): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(item),
    v.minLength(1),
    v.checkItems((each, index, all) => all.indexOf(each) === index, 'is listed twice'),
  );
}

export function refusing<Value>(faultOf: (value: Value) => Fault | null): v.RawCheckAction<Value> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const fault = dataset.typed && !dataset.issues ? faultOf(dataset.value) : null;
    const path = fault?.path.map((key) => ({ key })) as v.GenericIssue['path'];
    if (fault) addIssue({ message: fault.message, path });
  });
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
export function readDocument<Value>(
  { noun, format, earlier, schema, unlessEarlier = () => null }: DocumentFormat<Value>,
  source: unknown,
): Value {
  const text = typeof source === 'string' ? new JsonText(source, noun) : undefined;
  const value = text ? text.value : source;
  const found = formatOf(value);
  if (found !== format) {
    throw new InputError(
      `that is not a TOASTSIM ${noun}: ${describeFormat(found)}, where "${format}" is expected`,
    );
  }
  const { version } = headerOf(value);
  checkVersion(version, earlier.length + 1, noun);
  const read = <Output>(by: v.GenericSchema<unknown, Output>, file: unknown): Output =>
    checked(by, file, `the ${noun}`, (path) => text?.lineOf(path));
  const first = earlier.findIndex((_, index) => version === index + 1);
  if (first < 0) return read(v.pipe(schema, refusing(unlessEarlier)), value);
  const migrated = earlier.slice(first).reduce((file, migration) => read(migration, file), value);
  return read(schema, migrated);
}
