import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { MOST_COMMANDS_IN_A_TICK } from '../../src/game/cook-run.ts';
import { dayNumbered, readDay } from '../../src/game/days.ts';
import { decodeText, fileText, MOST_BYTES } from '../../src/formats/text/file-text.ts';
import { peekAtKey } from '../../src/formats/text/json-text.ts';
import { MOST_TICKS } from '../../src/formats/v1/cook.ts';
import { readReplay } from '../../src/formats/replay.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const day = { ...dayNumbered(3), title: 'Brioche dorée 🍞', note: 'Für Zoë, 早餐' };
const { replay } = await play(planFor(day), 'careful', mirror());
const pretty = (value) => JSON.stringify(value, null, 2);

function reversedKeys(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(reversedKeys);
  const entries = Object.entries(value).map(([key, each]) => [key, reversedKeys(each)]);
  return Object.fromEntries(entries.reverse());
}

const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

const SAVED_FORMS = {
  'a byte order mark': (value) => utf8(`\uFEFF${pretty(value)}`),
  'UTF-16, as PowerShell redirects': (value) => utf16(pretty(value).replaceAll('\n', '\r\n')),
  'UTF-16, big-endian': (value) => utf16(pretty(value)).swap16(),
  'CRLF and tabs': (value) => utf8(JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')),
  'other key order': (value) => utf8(pretty(reversedKeys(value))),
  'escapes for all but ASCII': (value) => utf8(pretty(value).replaceAll(/[^ -~\n]/g, escaped)),
  'a comment and a trailing comma': (value) => utf8(`// Mine\n${pretty(value).slice(0, -2)},\n}`),
};

describe.each(Object.entries(SAVED_FORMS))('saved with %s', (_, save) => {
  test('a day loads alike', async () => {
    expect(readDay(await fileText(new Blob([save(day)]), 'day file'))).toEqual(day);
  });

  test('a replay loads alike', () => {
    expect(readReplay(decodeText(save(replay), 'replay'))).toEqual(replay);
  });
});

const DAY_TEXT = `{
  "format": "toastsim-day",
  "version": 1,
  "title": "Café",
  "toaster": {
    "breads": ["white"],
    "order": { "bread": "white", "browning": 0.5 }
  }
}`;

test.each([
  ['0.5', '5', /toaster\.order\.browning must be <=0\.\d+, not 5 \(line 7\)$/],
  ['0.5', '"0,5"', /browning must be number, not "0,5" \(line 7\)$/],
  ['["white"]', '["wite"]', /toaster\.breads\.0 must be .*"white".*, not "wite" \(line 6\)$/],
  ['"breads"', '"colour": 1, "breads"', /toaster\.colour is not a known key \(line 6\)$/],
  ['"bread": "white", ', '', /toaster\.order\.bread is missing \(line 7\)$/],
  ['"Café",', '"Café"', /line 5, column 3: a comma is expected before .*toaster/],
  ['"Café"', '“Café”', /line 4, column 12: texts and keys need straight double quotes/],
  ['"Café"', '"Café', /line 4, column 12: a text has no closing quote/],
  ['"version": 1', '"title": "Tea"', /line 4, column 3: the key "title" is given twice/],
  ['"version": 1', '"__proto__": {}', /"__proto__" is not a known key/],
  ['\n}', '', /it ends too soon/],
  ['"version": 1', '"version": 3', /version 3, from a newer TOASTSIM/],
])('a day with %s changed to %s names the place and the cause', (before, after, message) => {
  expect(() => readDay(DAY_TEXT.replace(before, after).replaceAll('\n', '\r\n'))).toThrow(message);
});

test('an encoding that would have to be guessed is refused, with the line', () => {
  expect(() => decodeText(Buffer.from(DAY_TEXT, 'latin1'), 'day file')).toThrow(
    'the day file is not UTF-8 text at line 4; save it as UTF-8',
  );
});

test('a message never passes on what would steer a terminal', () => {
  const steering = JSON.stringify('\u001B[2J\u009B\u202E\n');
  expect(() => readDay(DAY_TEXT.replace('"white"', steering))).toThrow(/^[ -~]+$/);
});

describe('past a limit', () => {
  test.each([
    ['day file', '256 kB'],
    ['tuning file', '1 MB'],
    ['save', '8 MB'],
    ['replay', '16 MB'],
  ])('a %s is refused unread, at %s', async (noun, limit) => {
    const huge = { size: MOST_BYTES[noun] + 1, arrayBuffer: () => expect.unreachable() };
    await expect(fileText(huge, noun)).rejects.toThrow(`larger than the limit of ${limit}`);
  });

  test('the text of a day is refused before it is parsed', () => {
    expect(() => readDay('?'.repeat(MOST_BYTES['day file'] + 1))).toThrow('limit of 256 kB');
  });

  test('a replay of many short lists is refused, and the longest real one is not', () => {
    const lists = `[${'[],'.repeat(200_000)}],`;
    expect(() => readReplay(`[${lists.repeat(3)}]`)).toThrow('more lists and objects than');
    const ticks = MOST_TICKS;
    const commands = Array.from({ length: ticks }, (_, tick) => ({
      tick,
      command: { type: 'serve' },
    }));
    const checkpoints = Array.from({ length: ticks / 60 }, (_, at) => ({
      tick: 60 * (at + 1),
      hash: '',
    }));
    const longest = JSON.stringify({ ...replay, ticks, commands, checkpoints });
    expect(readReplay(longest).commands).toHaveLength(ticks);
  });

  test('nesting is refused', () => {
    expect(() => readReplay('['.repeat(1e6))).toThrow(
      /column 21: it is nested deeper than the limit/,
    );
  });

  test('a list is refused before the file has been read to its end', () => {
    expect(() => readReplay(`[${'0,'.repeat(1e6)} no JSON`)).toThrow(
      /column 500001: .* limit of 250000/,
    );
  });

  test('commands are refused before any is looked at', () => {
    const commands = Array.from({ length: MOST_TICKS + 1 }, () => 'no command');
    expect(() => readReplay({ ...replay, commands })).toThrow(
      /more entries than the limit of 216000/,
    );
  });

  test('commands in one tick are refused', () => {
    const commands = Array.from({ length: MOST_COMMANDS_IN_A_TICK + 1 }, () => replay.commands[0]);
    expect(() => readReplay({ ...replay, commands })).toThrow(/1000 commands in one tick/);
  });
});

test.each([
  [pretty(reversedKeys(replay)), 'toastsim-replay'],
  ['// "format": "no"\n{"title": "format", "a": ["format"], "format" /* */ : "yes"', 'yes'],
  ['{"day": {"format": "toastsim-day"}, "format": 7, "title": "x"}', undefined],
])('a dropped file is known by its own format, and not by one inside it: %#', (text, format) => {
  expect(peekAtKey(text, 'format')).toBe(format);
});
