import { deflateSync, inflateSync } from 'node:zlib';

export const ADDRESS = 'https://example.com/games/toastsim/';

/** A link that holds any text, packed by another deflate than the game's. */
export function linkHolding(text) {
  return `${ADDRESS}#cook=1.${deflateSync(text).toString('base64url')}`;
}

export function heldBy(link) {
  return JSON.parse(inflateSync(Buffer.from(link.split('#cook=1.')[1], 'base64url')).toString());
}
