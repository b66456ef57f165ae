// A replay in a URL's fragment, which no server is sent: #cook=<version>.<deflated JSON in base64url>
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';

import { CHECKPOINT_INTERVAL_TICKS } from '../cook.ts';
import { checkVersion, listOf } from '../document.ts';
import { MEGABYTE } from '../file-text.ts';
import { checked, InputError } from '../input-error.ts';
import { JsonText } from '../json-text.ts';
import { MOST_CHECKPOINTS, readReplay, type Replay } from '../replay.ts';
import { ColumnsSchema, fromColumns, toColumns } from './columns.ts';
import { deflate, inflate, MOST_UNPACKED_BYTES } from './deflate.ts';

const LINK_VERSION = 1;
const MARKER = '#cook=';
/** Browsers take addresses of 1 MB and more. */
export const LONGEST_LINK = MEGABYTE / 2;
/** Hashes do not deflate. Kept this short and this few, a slow cook's link is as short as a quick one's. */
const KEPT_HASH_DIGITS = 4;
const MOST_KEPT_HASHES = 60;

const PackedSchema = v.looseObject({
  commands: ColumnsSchema,
  checkpoints: listOf(v.string(), MOST_CHECKPOINTS),
});

/** Whether an address, or a file's text, is meant as a link to a cook. */
export function isLink(text: string): boolean {
  return text.includes(MARKER) && !text.includes('{');
}

function keptHashes({ checkpoints }: Replay): string[] {
  const stride = Math.ceil(checkpoints.length / MOST_KEPT_HASHES);
  return checkpoints.map(({ hash }, index) =>
    (index + 1) % stride === 0 ? hash.slice(0, KEPT_HASH_DIGITS) : '',
  );
}

/** `address` is the game's, with no fragment. */
export async function linkTo(replay: Replay, address: string): Promise<string> {
  const commands = toColumns(replay.commands);
  const text = JSON.stringify({ ...replay, commands, checkpoints: keptHashes(replay) });
  const link = `${address}${MARKER}${LINK_VERSION}.${toBase64url(await deflate(text))}`;
  if (link.length <= LONGEST_LINK && new Blob([text]).size <= MOST_UNPACKED_BYTES) return link;
  throw new InputError('this cook is too long for a link; share it as a file');
}

async function unpack(link: string): Promise<string> {
  const lines = link.slice(link.indexOf(MARKER) + MARKER.length).split(/\s|%20|%0[ad]/i);
  // Mail wraps a long link over many lines, and a message goes on after a short one.
  for (const fragment of [lines.join(''), lines[0]!]) {
    // A sentence puts its brackets and full stop after it.
    const [, version, packed] = /^([1-9]\d*)\.([\w-]+)/.exec(fragment) ?? [];
    checkVersion(Number(version ?? LINK_VERSION), LINK_VERSION, 'link');
    try {
      return await inflate(new Uint8Array(fromBase64url(packed!)));
    } catch (error) {
      if (error instanceof InputError) throw error;
    }
  }
  throw new InputError('the link is cut short or damaged; copy the whole of it again');
}

export async function readLink(link: string): Promise<Replay> {
  if (link.length > LONGEST_LINK) {
    throw new InputError(`the link is longer than the limit of ${LONGEST_LINK / 1024} kB`);
  }
  const { value } = new JsonText(await unpack(link), 'link');
  const packed = checked(PackedSchema, value, 'the link');
  const checkpoints = packed.checkpoints.map((hash, index) => ({
    tick: (index + 1) * CHECKPOINT_INTERVAL_TICKS,
    hash,
  }));
  return readReplay({ ...packed, commands: fromColumns(packed.commands), checkpoints }, 'link');
}

/** A link, or a replay file as text or parsed. */
export async function readSharedCook(source: unknown): Promise<Replay> {
  return typeof source === 'string' && isLink(source) ? readLink(source) : readReplay(source);
}
