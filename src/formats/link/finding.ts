// Finds links in what mail and chat have made of them. Those add to a link and respell it, but take
// nothing away, so each way of reading the text is a guess for zlib's checksum to settle.
import { KILOBYTE, MEGABYTE } from '../text/file-text.ts';

/** Each kind of link has one of its own. */
export const COOK_MARKER = '#cook=';

/** Of the packing. What is inside has a version of its own. */
export const LINK_VERSION = 1;
/** Browsers take addresses of 1 MB and more. */
export const LONGEST_LINK = 512 * KILOBYTE;
/** In UTF-16 units. It leaves room for the longest link to have been escaped and wrapped. */
export const LONGEST_MESSAGE = 2 * MEGABYTE;
/** A message may show a shortened link beside the whole one. */
const MOST_LINKS_TRIED = 4;
/** These bound the search. Real mail needs a handful of readings. */
const MOST_CANDIDATES = 64;
const MOST_READINGS = 200;
const MOST_CHARACTERS_READ = 8 * LONGEST_MESSAGE;
const OUTSIDE_BASE64URL = /[^\w-]+/g;
/** The marker and the version, with room for a line to have been wrapped anywhere in them. */
const openingOf = (marker: string): RegExp =>
  new RegExp([...marker.split(''), '(?:([1-9]\\d{0,8})', '\\.)?'].join('[^\\w#=.]{0,40}'), 'g');

/** Those that stand for a character of a link, or of an escape in one. */
const HTML_NAMES = new Map(
  Object.entries({
    amp: '&',
    num: '#',
    equals: '=',
    period: '.',
    percnt: '%',
    lowbar: '_',
    UnderBar: '_',
    hyphen: '-',
    dash: '-',
  }),
);

const fromHex = (_: string, digits: string): string => String.fromCharCode(parseInt(digits, 16));

/** What a message can do to a link's letters, other than put marks between them, and its undoing. */
const NOTATIONS: readonly (readonly [RegExp, (...found: string[]) => string])[] = [
  // Quoted-printable mail.
  [/=\r?\n/g, () => ''],
  [/=([\dA-F]{2})/g, fromHex],
  // Wrapping, which can fall inside an escape, and whose quoting can have initials.
  [/[\r\n][ \t]*(?:\w{0,8}[>|] ?)*|[ \t\p{Cf}]/gu, () => ''],
  // An address.
  [/%([\da-f]{2})/gi, fromHex],
  // A mail scanner's mark for a character that it has taken out of an address.
  [/\*(?=cook)/g, () => '#'],
  // HTML.
  [/<\/?[a-z][^<>]{0,300}>/gi, (tag) => (tag.includes('cook') ? tag : '')],
  [/&#x([\da-f]{1,6});/gi, fromHex],
  [/&#(\d{1,7});/g, (_, digits) => String.fromCharCode(Number(digits))],
  [/&([a-z]{2,24});/gi, (_, name) => HTML_NAMES.get(name) ?? ' '],
  // A string in a chat's export.
  [/\\u([\da-f]{4})/gi, fromHex],
  [/\\[nrt]/g, () => ' '],
  // Typesetting.
  [/[\u2010-\u2014]/g, (dash) => (dash === '\u2014' ? '--' : '-')],
  [/-\r?\n/g, () => ''],
];

/** The text as it came, and then with notations undone in every order, since that is not known. */
function* readingsOf(text: string): Generator<string> {
  const seen = new Set<string>();
  let charactersLeft = MOST_CHARACTERS_READ;
  function* from(reading: string): Generator<string> {
    if (seen.has(reading)) return;
    seen.add(reading);
    charactersLeft -= reading.length;
    yield reading;
    for (const [notation, meaning] of NOTATIONS) {
      if (seen.size >= MOST_READINGS || charactersLeft <= 0) return;
      yield* from(reading.replace(notation, meaning));
    }
  }
  yield* from(text);
}

export interface Candidate {
  /** Undefined where the link ends before it. */
  readonly version: number | undefined;
  /** Every base64url letter from there on, so also those of any words after the link. */
  readonly letters: string;
}

export function* candidatesIn(text: string, marker = COOK_MARKER): Generator<Candidate> {
  const tried = new Set<string>();
  for (const reading of readingsOf(text)) {
    let links = 0;
    for (const { 0: opening, 1: version, index } of reading.matchAll(openingOf(marker))) {
      if (++links > MOST_LINKS_TRIED) break;
      const letters = reading.slice(index + opening.length).replace(OUTSIDE_BASE64URL, '');
      if (tried.has(letters)) continue;
      yield { version: version ? Number(version) : undefined, letters };
      if (tried.add(letters).size >= MOST_CANDIDATES) return;
    }
  }
}

/** Whether an address, or a file's text, is meant as a link to a cook. Our files may quote one. */
export function isLink(text: string): boolean {
  return !/^\s*(\{|\/[/*])/.test(text) && !candidatesIn(text.slice(0, LONGEST_MESSAGE)).next().done;
}
