// The browser's own inflate refuses whatever follows the data, and so cannot say where a link ends.
import { fromBase64url } from '@exodus/bytes/base64.js';
import { Inflate } from 'pako';

import { describeSize, MOST_BYTES } from '../text/file-text.ts';
import { InputError } from '../text/input-error.ts';

const LETTERS_PER_GROUP = 4;
const BYTES_PER_GROUP = 3;

/** Every whole byte in some base64url, wherever it stops. */
function bytesOf(letters: string): Uint8Array {
  const groups = letters.length / LETTERS_PER_GROUP;
  const padded = letters.padEnd(Math.ceil(groups) * LETTERS_PER_GROUP, 'A');
  return fromBase64url(padded).subarray(0, Math.floor(groups * BYTES_PER_GROUP));
}

/** The text that the letters begin with, if its checksum is there and right. */
export function inflate(letters: string): string | undefined {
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
