// Finds links in what mail and chat have made of them. Those add to a link and respell it, but take
// nothing away, so each way of reading the text is a guess for zlib's checksum to settle.
import { MEGABYTE } from '../file-text.ts';

export const MARKER = '#cook=';

/** In UTF-16 units. It leaves room for the longest link to have been escaped and wrapped. */
export const LONGEST_MESSAGE = 2 * MEGABYTE;
/** A message may show a shortened link beside the whole one. */
const MOST_LINKS_TRIED = 4;
/** A link is escaped once more by each service that wraps it in a link of its own. */
const MOST_LAYERS = 4;
const OUTSIDE_BASE64URL = /[^\w-]+/g;
/** The marker and the version, with room for a line to have been wrapped anywhere in them. */
const OPENING = new RegExp(
  [...MARKER.split(''), '(?:([1-9]\\d{0,8})', '\\.)?'].join('[^\\w#=.]{0,40}'),
  'g',
);

const HTML_NAMES: Readonly<Record<string, string>> = {
  amp: '&',
  lowbar: '_',
  equals: '=',
  num: '#',
};

/** No part of a link is outside ASCII. */
function asciiOf(code: number): string {
  return code < 0x80 ? String.fromCharCode(code) : ' ';
}

const fromHex = (_: string, digits: string): string => asciiOf(parseInt(digits, 16));

/** The notations that write with letters and digits, which would be taken for the link's own. */
const NOTATIONS: readonly (readonly [RegExp, (...found: string[]) => string])[] = [
  // Quoted-printable mail.
  [/=\r?\n/g, () => ''],
  [/=([\dA-F]{2})/g, fromHex],
  // An address.
  [/%([\da-f]{2})/gi, fromHex],
  // HTML. A tag with a link in it stays.
  [/<\/?[a-z][a-z\d]{0,12}(?:[\s/][^<>#]{0,200})?>/gi, () => ''],
  [/&#x([\da-f]{1,6});/gi, fromHex],
  [/&#(\d{1,7});/g, (_, digits) => asciiOf(Number(digits))],
  [/&([a-z]{2,24});/gi, (_, name) => (Object.hasOwn(HTML_NAMES, name) ? HTML_NAMES[name]! : ' ')],
  // A string in a chat's export.
  [/\\u([\da-f]{4})/gi, fromHex],
  [/\\[nrt]/g, () => ' '],
];

/** The text as it came, and then with each notation undone in turn, for as long as that changes it. */
function* readingsOf(text: string): Generator<string> {
  let reading = text;
  yield reading;
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    for (const [notation, meaning] of NOTATIONS) {
      const plainer = reading.replace(notation, meaning);
      if (plainer !== reading) yield (reading = plainer);
    }
  }
}

export interface Candidate {
  /** Undefined where the link ends before it. */
  readonly version: number | undefined;
  /** Every base64url letter from there on, so also those of any words after the link. */
  readonly letters: string;
}

export function* candidatesIn(text: string): Generator<Candidate> {
  for (const reading of readingsOf(text)) {
    let tried = 0;
    for (const { 0: opening, 1: version, index } of reading.matchAll(OPENING)) {
      if (++tried > MOST_LINKS_TRIED) break;
      const letters = reading.slice(index + opening.length).replace(OUTSIDE_BASE64URL, '');
      yield { version: version ? Number(version) : undefined, letters };
    }
  }
}

/** Whether an address, or a file's text, is meant as a link to a cook. Our files may quote one. */
export function isLink(text: string): boolean {
  return !/^\s*(\{|\/[/*])/.test(text) && !candidatesIn(text.slice(0, LONGEST_MESSAGE)).next().done;
}
