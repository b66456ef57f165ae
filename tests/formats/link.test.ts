import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { MOST_BYTES } from '../../src/formats/text/file-text.ts';
import { isLink } from '../../src/formats/link/finding.ts';
import { LONGEST_LINK } from '../../src/formats/link/finding.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { replayText } from '../../src/formats/replay.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { ADDRESS, heldBy, linkHolding } from '../support/links.ts';

const SHORT_LINK = 2000;
const cooked = async (day, style) => (await play(planFor(day, 7), style, mirror())).replay;
const replay = await cooked(4, 'careful');
const link = await linkTo(replay, ADDRESS);

test('a link holds the whole cook, and verifies', async () => {
  const opened = await readLink(link);
  expect({ ...opened, checkpoints: [] }).toEqual({ ...replay, checkpoints: [] });
  expect(await verify(opened, mirror())).toMatchObject({ verified: true, hash: replay.hash });
  expect(await readLink(await linkTo(opened, ADDRESS))).toEqual(opened);
});

test('a link with a command changed does not verify, and says from where', async () => {
  const held = heldBy(link);
  held.commands.waits[0] += 60;
  held.commands.waits[1] = 0;
  held.commands.waits[2] = 0;
  held.commands.waits[3] = replay.commands[3].tick - held.commands.waits[0];
  const forged = await readLink(linkHolding(JSON.stringify(held)));
  expect(await verify(forged, mirror())).toMatchObject({ verified: false, firstDifferingTick: 60 });
});

test.each([1, 2, 3])(
  'a link to day %i is under 2 kB, even after ten fidgeting minutes',
  async (day) => {
    const quick = await cooked(day, 'careless');
    const noise = randomBytes(8 * 600);
    const slow = {
      ...quick,
      ticks: 36_000,
      commands: Array.from({ length: 100 }, (_, index) => ({
        tick: 300 * index + noise[index],
        command:
          index % 4 === 0
            ? { type: 'toaster.lever', down: index % 8 === 0 }
            : { type: 'toaster.dial', level: 1 + (noise[100 + index] % 10) },
      })),
      checkpoints: Array.from({ length: 600 }, (_, index) => ({
        tick: 60 * (index + 1),
        hash: noise.toString('hex', 8 * index, 8 * index + 8),
      })),
    };
    expect((await linkTo(quick, ADDRESS)).length).toBeLessThan(SHORT_LINK);
    expect((await linkTo(slow, ADDRESS)).length).toBeLessThan(SHORT_LINK);
  },
);

const wrapped = (text, joint, width = 76) =>
  text.replaceAll(new RegExp(`.{${width}}`, 'g'), (line) => line + joint);
const hex = (letter) => letter.charCodeAt(0).toString(16).toUpperCase();

const DELIVERIES = {
  'wrapped by a mailer': (text) => wrapped(text, '\r\n'),
  'wrapped, then pasted into an address bar': (text) => wrapped(text, '%20'),
  'wrapped, with words after it': (text) =>
    `${wrapped(text, '\n')}\n\nCheers,\nZoë {sent from a phone}`,
  'wrapped inside its marker': (text) => wrapped(text, '\n> ', ADDRESS.length + 3),
  'wrapped before its dot': (text) => wrapped(text, '\n', ADDRESS.length + 7),
  'quoted in a reply': (text) => `On Monday you wrote:\n> ${wrapped(text, '\n> ')}\n> Cheers`,
  'quoted twice, then pasted into an address bar': (text) => wrapped(text, '%0D%0A%3E%3E%20'),
  'escaped for Markdown': (text) => text.replaceAll(/[_#.-]/g, '\\$&'),
  'as a Markdown link with a short label': (text) => `[${text.slice(0, 60)}…](${text})`,
  'with %5F and %2D': (text) => text.replaceAll(/[_-]/g, (letter) => `%${hex(letter)}`),
  'with %23 for #': (text) => text.replace('#', '%23'),
  'inside the links of two scanners': (text) =>
    `https://example.com/?u=${encodeURIComponent(encodeURIComponent(text))}&data=05`,
  'with zero-width spaces': (text) => wrapped(text, '\u200B', 30),
  'with those escaped by an address bar': (text) => wrapped(text, '%E2%80%8B', 30),
  'with soft hyphens': (text) => wrapped(text, '\u00AD', 30),
  'as quoted-printable': (text) => wrapped(text.replace('=', '=3D'), '=\r\n', 75),
  'as HTML': (text) => `<p>${wrapped(text, '<wbr>&#8203;<br />&gt;&nbsp;')}</p>`,
  'as an anchor with a short label': (text) => `<a href="${text}">${text.slice(0, 60)}…</a>`,
  'as a string in an export': (text) => JSON.stringify(wrapped(text, '\n')).replace('=', '\\u003d'),
  'as Outlook’s HTML': (text) => wrapped(text, '<o:p></o:p></span><span style="color:#1155cc">'),
  'with named entities': (text) => text.replaceAll('_', '&UnderBar;').replaceAll('.', '&period;'),
  'quoted with initials': (text) => wrapped(text, '\nJD> '),
  hyphenated: (text) => wrapped(text, '-\n'),
  'with hyphens that do not break': (text) => text.replaceAll('-', '\u2011'),
  'starred by a scanner': (text) => `https://example.com/v3/__${text.replace('#', '*')}__;Iw!!$`,
  'in emphasis': (text) => `_${text}_`,
  'at the end of a sentence': (text) => `(Look: ${text}).\n`,
  'with a word stuck to it': (text) => `${text}Cheers`,
  'with padding': (text) => `${text}==`,
};

test.each(Object.entries(DELIVERIES))('%s, a link opens if it is all there', async (_, deliver) => {
  expect(link).toMatch(/_.*-|-.*_/);
  expect(isLink(deliver(link))).toBe(true);
  expect(await readLink(deliver(link))).toEqual(await readLink(link));
  await expect(readLink(deliver(link.slice(0, -3)))).rejects.toThrow('cut short');
});

test.each(['with %5F and %2D', 'inside the links of two scanners', 'with named entities'])(
  'a link %s opens wherever a wrap then falls',
  async (name) => {
    const whole = await readLink(link);
    for (const joint of ['\r\n', '\n> ', '\u200B', '%20', '=\r\n']) {
      for (let width = 60; width <= 80; width++) {
        const delivered = wrapped(DELIVERIES[name](link), joint, width);
        expect(await readLink(delivered), JSON.stringify([joint, width])).toEqual(whole);
      }
    }
  },
);

test('whatever marks are put between its letters, a link opens', async () => {
  const [start, whole] = [link.indexOf('=1.') + 3, await readLink(link)];
  const mark = fc.string({ unit: 'binary', maxLength: 3 }).filter((text) => !/[\w-]/.test(text));
  const marks = fc.array(fc.tuple(fc.integer({ min: start, max: link.length }), mark));
  const opens = fc.asyncProperty(marks, async (all) => {
    const letters = link.split('');
    for (const [at, text] of all) letters[at] = text + (letters[at] ?? '');
    expect(await readLink(letters.join(''))).toEqual(whole);
  });
  await fc.assert(opens, { seed: 1, numRuns: 60 });
});

test('a link that lacks any of its last letters is refused', async () => {
  for (let lost = 1; lost <= 12; lost++) {
    await expect(readLink(link.slice(0, -lost))).rejects.toThrow('cut short');
  }
});

test('a replay file that quotes a link is not taken for one', () => {
  expect(isLink(replayText({ ...replay, day: { ...replay.day, note: '#cook=1.x' } }))).toBe(false);
});

const holding = (changes) => linkHolding(JSON.stringify({ ...heldBy(link), ...changes }));
const flipped = link.at(-200) === 'A' ? 'B' : 'A';

test.each([
  [/cut short or damaged/, link.slice(0, -8)],
  [/cut short or damaged/, link.slice(0, -200) + flipped + link.slice(-199)],
  [/cut short or damaged/, `${ADDRESS}#cook=`],
  [/version 2, from a newer TOASTSIM/, link.replace('#cook=1', '#cook=2')],
  [/longer than the limit of 512 kB/, link.slice(0, -8) + 'A'.repeat(LONGEST_LINK)],
  [/longer than the limit of 512 kB/, link + ' '.repeat(4 * LONGEST_LINK)],
  [/unpacks to more than the limit of 4 MB/, linkHolding(Buffer.alloc(10 * MOST_BYTES.link))],
  [/the link: ticks must be <=216000/, holding({ ticks: 1e9 })],
  [
    /commands do not match their tables/,
    holding({ commands: { waits: [0], kinds: [3], tables: [] } }),
  ],
])('a bad link is refused with %s', async (message, bad) => {
  await expect(readLink(bad)).rejects.toThrow(message);
});

test('a cook too long for a link says to use a file', async () => {
  const noise = randomBytes(600_000);
  const commands = Array.from({ length: 200_000 }, (_, tick) => ({
    tick,
    command: { type: 'knife.move', x: 4 * noise[3 * tick], y: 4 * noise[3 * tick + 1] },
  }));
  await expect(linkTo({ ...replay, commands }, ADDRESS)).rejects.toThrow(/share it as a file/);
});
