import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { readReplay, replayText } from '../../src/formats/replay.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordedPlayer, resumeCook } from '../../src/game/recording.ts';
import { restoreCook, takeSnapshot } from '../../src/game/snapshot.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { shiftPlan } from '../support/mornings.ts';

const { result, replay } = await play(shiftPlan(2), 'careful', mirror());

test('a morning verifies from its file and from its link, with every plate', async () => {
  const link = await linkTo(readReplay(replayText(replay)), 'https://example.org/');
  const verification = await verify(await readLink(link), mirror());
  expect(verification).toMatchObject({ verified: true, plates: result.plates });
  expect(link.length).toBeLessThan(16_000);
});

test('one that is left half way goes on to the same card, with the plates that had gone out', async () => {
  const ticks = Math.floor(replay.ticks / 2);
  const half = await resumeCook(
    { ...replay, ticks, commands: replay.commands.filter(({ tick }) => tick < ticks) },
    mirror(),
  );
  const snapshot = await takeSnapshot(half);
  expect(snapshot.progress.plates.length).toBeGreaterThan(1);
  const cook = restoreCook(snapshot, mirror(), { player: recordedPlayer(replay.commands) });
  await runUntil(cook, replay.ticks);
  expect((await cook.outcome()).result).toEqual(result);
});
