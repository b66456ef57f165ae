import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';

import { play } from '../../src/cooks/cooks.ts';
import { MOST_UNPACKED_BYTES } from '../../src/game/link/deflate.ts';
import { isLink, linkTo, LONGEST_LINK, readLink } from '../../src/game/link/link.ts';
import { replayText } from '../../src/game/replay.ts';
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

test.each([
  ['wrapped by a mailer', link.replaceAll(/.{76}/g, '$&\r\n')],
  ['wrapped, then pasted into an address bar', link.replaceAll(/.{76}/g, '$&%20')],
  ['at the end of a sentence', `(Look: ${link}).\n`],
  ['with words after it', `${link}\nCheers`],
  ['with padding', `${link}==`],
])('a link opens alike %s', async (_, passedOn) => {
  expect(isLink(passedOn)).toBe(true);
  expect(await readLink(passedOn)).toEqual(await readLink(link));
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
  [/longer than the limit of 512 kB/, link + 'A'.repeat(LONGEST_LINK)],
  [/unpacks to more than the limit of 4 MB/, linkHolding(Buffer.alloc(10 * MOST_UNPACKED_BYTES))],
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
