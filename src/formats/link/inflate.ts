// The browser's own inflate refuses whatever follows the data, and so cannot say where a link ends.
import { fromBase64url } from '@exodus/bytes/base64.js';
import { Inflate } from 'pako';

import { checkVersion } from '../text/document.ts';
import { describeSize, MOST_BYTES } from '../text/file-text.ts';
import { InputError } from '../text/input-error.ts';
import { candidatesIn, LINK_VERSION, LONGEST_LINK, LONGEST_MESSAGE } from './finding.ts';

const LETTERS_PER_GROUP = 4;
const BYTES_PER_GROUP = 3;

/** Every whole byte in some base64url, wherever it stops. */
function bytesOf(letters: string): Uint8Array {
  const groups = letters.length / LETTERS_PER_GROUP;
  const padded = letters.padEnd(Math.ceil(groups) * LETTERS_PER_GROUP, 'A');
  return fromBase64url(padded).subarray(0, Math.floor(groups * BYTES_PER_GROUP));
}

/** The text that the letters begin with, if its checksum is there and right. */
function inflate(letters: string): string | undefined {
  const inflater = new Inflate();
  const decoder = new TextDecoder();
  let text = '';
  let unpackedBytes = 0;
  inflater.onData = (piece) => {
    unpackedBytes += piece.length;
    if (unpackedBytes > MOST_BYTES.link) {
      const limit = describeSize(MOST_BYTES.link);
      throw new InputError(`the link unpacks to more than the limit of ${limit}`);
    }
    text += decoder.decode(piece, { stream: true });
  };
  return inflater.push(bytesOf(letters), true) ? text : undefined;
}

/** What the first whole link in a message was packed from. */
export function textIn(message: string, marker: string): string {
  const tooLong = `the link is longer than the limit of ${describeSize(LONGEST_LINK)}`;
  if (message.length > LONGEST_MESSAGE) throw new InputError(tooLong);
  for (const { version, letters } of candidatesIn(message, marker)) {
    checkVersion(version, LINK_VERSION, 'link');
    const text = inflate(letters.slice(0, LONGEST_LINK));
    if (text !== undefined) return text;
  }
  throw new InputError(
    message.length > LONGEST_LINK
      ? tooLong
      : 'the link is cut short or damaged; copy the whole of it again',
  );
}
