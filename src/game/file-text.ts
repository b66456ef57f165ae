// From a file's bytes to its text, the same way on the page and on the command line.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';

import { InputError } from './input-error.ts';

export const MEGABYTE = 1024 * 1024;
export const MOST_FILE_BYTES = 16 * MEGABYTE;

export function checkFileSize(bytes: number, noun: string): void {
  if (bytes > MOST_FILE_BYTES) {
    throw new InputError(
      `the ${noun} is larger than the limit of ${MOST_FILE_BYTES / MEGABYTE} MB`,
    );
  }
}

/** Counted from 1, whichever way the lines end. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** UTF-8, or UTF-16 with its byte order mark. Any other encoding would have to be guessed. */
export function decodeText(bytes: Uint8Array, noun: string): string {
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
export async function fileText(file: Blob, noun: string): Promise<string> {
  checkFileSize(file.size, noun);
  const contents = await file.arrayBuffer().catch(() => {
    throw new InputError(`the ${noun} cannot be read; it may be a folder, or have been moved`);
  });
  return decodeText(new Uint8Array(contents), noun);
}
