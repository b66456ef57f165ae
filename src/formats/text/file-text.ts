// From a file's bytes to its text, the same way on the page and on the command line.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';

import { InputError } from './input-error.ts';

export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

/** By the name that messages give each kind of file. Each is well above the largest that we write. */
export const MOST_BYTES = {
  'day file': 256 * KILOBYTE,
  'tuning file': MEGABYTE,
  /** What a link unpacks to. */
  link: 4 * MEGABYTE,
  save: 8 * MEGABYTE,
  'benchmark result': MEGABYTE,
  replay: 16 * MEGABYTE,
  'saved cook': 16 * MEGABYTE,
  'lab work': 16 * MEGABYTE,
  /** One whose kind is not yet known. */
  file: 16 * MEGABYTE,
} as const;

export type FileKind = keyof typeof MOST_BYTES;

export function describeSize(bytes: number): string {
  return bytes < MEGABYTE ? `${bytes / KILOBYTE} kB` : `${bytes / MEGABYTE} MB`;
}

export function checkFileSize(bytes: number, noun: FileKind): void {
  if (bytes <= MOST_BYTES[noun]) return;
  throw new InputError(`the ${noun} is larger than the limit of ${describeSize(MOST_BYTES[noun])}`);
}

/** Counted from 1, whichever way the lines end. */
function lineAt(text: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  while (lineEnd.test(text) && lineEnd.lastIndex <= offset) line++;
  return line;
}

/** UTF-8, or UTF-16 with its byte order mark. Any other encoding would have to be guessed. */
export function decodeText(bytes: Uint8Array, noun: FileKind): string {
  checkFileSize(bytes.length, noun);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const patched = legacyHookDecode(bytes);
    const line = lineAt(patched, patched.indexOf('\uFFFD'));
    throw new InputError(`the ${noun} is not UTF-8 text at line ${line}; save it as UTF-8`);
  }
}

/** A file past the limit is refused unread. */
export async function fileText(file: Blob, noun: FileKind): Promise<string> {
  checkFileSize(file.size, noun);
  const contents = await file.arrayBuffer().catch(() => {
    throw new InputError(`the ${noun} cannot be read; it may be a folder, or have been moved`);
  });
  return decodeText(new Uint8Array(contents), noun);
}

/** With no byte order mark, and its lines ended as an editor's are. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
}
