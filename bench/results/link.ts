// A result in a URL's fragment, which no server is sent: #result=<version>.<deflated JSON in base64url>
import { toBase64url } from '@exodus/bytes/base64.js';
import { deflate } from 'pako';

import { LINK_VERSION } from '../../src/formats/link/finding.ts';
import { textIn } from '../../src/formats/link/inflate.ts';
import { describeSize, KILOBYTE } from '../../src/formats/text/file-text.ts';
import { InputError } from '../../src/formats/text/input-error.ts';
import { compactJson, readResult, type Result } from './result.ts';

const MARKER = '#result=';
/** A full run's is about a tenth of this. */
export const LONGEST_LINK = 128 * KILOBYTE;

/** It waits for nothing, because Safari allows the clipboard only within the click itself. */
export function linkTo(result: Result, address: string): string {
  const link = `${address}${MARKER}${LINK_VERSION}.${toBase64url(deflate(compactJson(result)))}`;
  if (link.length <= LONGEST_LINK) return link;
  throw new InputError('this result is too long for a link; share its JSON');
}

export function isResultLink(text: string): boolean {
  return text.includes(MARKER) && !text.trimStart().startsWith('{');
}

export function readLink(link: string): Result {
  if (link.length > LONGEST_LINK)
    throw new InputError(`the link is longer than the limit of ${describeSize(LONGEST_LINK)}`);
  return readResult(textIn(link, MARKER));
}

/** A file's text: a result's JSON, or its link. */
export function readSharedResult(text: string): Result {
  return isResultLink(text) ? readLink(text) : readResult(text);
}
