// A result in a URL's fragment, which no server is sent: #result=<version>.<deflated JSON in base64url>
import { toBase64url } from '@exodus/bytes/base64.js';
import { deflate } from 'pako';

import { inflate } from '../../src/formats/link/inflate.ts';
import { checkVersion } from '../../src/formats/text/document.ts';
import { describeSize, KILOBYTE } from '../../src/formats/text/file-text.ts';
import { InputError } from '../../src/formats/text/input-error.ts';
import { compactJson, readResult, type Result } from './result.ts';

const MARKER = '#result=';
/** Of the packing. The result inside has a version of its own. */
const LINK_VERSION = 1;
/** A full run's is about a tenth of this. */
export const LONGEST_LINK = 128 * KILOBYTE;
/** The spaces and marks that wrapping puts into a link, as they stand or escaped. */
const WRAPPING = /%[\da-f]{2}|[^\w-]/gi;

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
  const packed = link.slice(link.indexOf(MARKER) + MARKER.length);
  const [, version, letters = ''] = /^(\d+)\.(.*)/s.exec(packed) ?? [];
  checkVersion(Number(version ?? LINK_VERSION), LINK_VERSION, 'link');
  const text = inflate(letters.replaceAll(WRAPPING, ''));
  if (text === undefined)
    throw new InputError('the link is cut short or damaged; copy the whole of it again');
  return readResult(text);
}

/** A file's text: a result's JSON, or its link. */
export function readSharedResult(text: string): Result {
  return isResultLink(text) ? readLink(text) : readResult(text);
}
