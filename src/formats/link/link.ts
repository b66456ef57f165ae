// A replay or an order in a URL's fragment, which no server is sent: #cook=<version>.<deflated JSON in base64url>
import { type Day, DAY_FORMAT } from '../../recipe/day.ts';
import { tidied } from '../day.ts';
import { toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';

import { formatOf, listOf } from '../text/document.ts';
import { MOST_BYTES } from '../text/file-text.ts';
import { checked, InputError } from '../text/input-error.ts';
import { JsonText } from '../text/json-text.ts';
import { readReplay, type Replay } from '../replay.ts';
import { MOST_CHECKPOINTS, TICKS_TO_A_CHECKPOINT } from '../v1/cook.ts';
import { ColumnsSchema, fromColumns, toColumns } from './columns.ts';
import { COOK_MARKER, isLink, LINK_VERSION, LONGEST_LINK } from './finding.ts';

/** Hashes do not deflate. Kept this short and this few, a slow cook's link is as short as a quick one's. */
const KEPT_HASH_DIGITS = 4;
const MOST_KEPT_HASHES = 60;

const PackedSchema = v.looseObject({
  commands: ColumnsSchema,
  checkpoints: listOf(v.string(), MOST_CHECKPOINTS),
});

/** In zlib's wrapping, which ends in a checksum. */
async function deflate(text: string): Promise<Uint8Array> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

function keptHashes({ checkpoints }: Replay): string[] {
  const stride = Math.ceil(checkpoints.length / MOST_KEPT_HASHES);
  return checkpoints.map(({ hash }, index) =>
    (index + 1) % stride === 0 ? hash.slice(0, KEPT_HASH_DIGITS) : '',
  );
}

/** `address` is the game's, with no fragment. */
export function linkTo(replay: Replay, address: string): Promise<string> {
  const commands = toColumns(replay.commands);
  return pack({ ...replay, commands, checkpoints: keptHashes(replay) }, address);
}

/** It opens as the day's file would. */
export function linkToOrder(day: Day, address: string): Promise<string> {
  return pack(tidied(day), address);
}

export async function pack(
  contents: object,
  address: string,
  marker = COOK_MARKER,
): Promise<string> {
  const text = JSON.stringify(contents);
  const link = `${address}${marker}${LINK_VERSION}.${toBase64url(await deflate(text))}`;
  if (link.length <= LONGEST_LINK && new Blob([text]).size <= MOST_BYTES.link) return link;
  const isCook = marker === COOK_MARKER;
  throw new InputError(
    isCook ? 'this cook is too long for a link; share it as a file' : 'this is too much for a link',
  );
}

/** Gives the JSON that was packed. */
export async function unpack(message: string, marker = COOK_MARKER): Promise<string> {
  // A later download, which a visit with no link never makes.
  return (await import('./inflate.ts')).textIn(message, marker);
}

/** A cook, or else an order, which has yet to be read as a day file. */
export type Linked = { readonly replay: Replay } | { readonly order: unknown };

/** Takes the link alone, or a message with it inside. */
export async function openLink(link: string): Promise<Linked> {
  const { value } = new JsonText(await unpack(link), 'link');
  return formatOf(value) === DAY_FORMAT ? { order: value } : { replay: replayIn(value) };
}

export async function readLink(link: string): Promise<Replay> {
  const linked = await openLink(link);
  if ('replay' in linked) return linked.replay;
  throw new InputError('that link is an order, which nobody has cooked yet; open it in the game');
}

function replayIn(value: unknown): Replay {
  const packed = checked(PackedSchema, value, 'the link');
  const checkpoints = packed.checkpoints.map((hash, index) => ({
    tick: (index + 1) * TICKS_TO_A_CHECKPOINT,
    hash,
  }));
  return readReplay({ ...packed, commands: fromColumns(packed.commands), checkpoints }, 'link');
}

/** A link, or a replay file as text or parsed. */
export async function readSharedCook(source: unknown): Promise<Replay> {
  return typeof source === 'string' && isLink(source) ? readLink(source) : readReplay(source);
}
