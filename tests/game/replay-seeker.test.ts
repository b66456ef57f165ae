import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { CLOSING_TICK } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { ReplaySeeker } from '../../src/game/replay-seeker.ts';
import { verificationOf } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const { replay } = await play(planFor(2), 'careful', mirror());

test('scrubbed to and fro, a replay has its own hashes, and goes on from the nearest snapshot', async () => {
  const seeker = new ReplaySeeker(replay, mirror());
  const starts = [];
  for (const tick of [660, 1260, 120, 1380, 720]) {
    const cook = await seeker.cookBefore(tick);
    starts.push(cook.kitchen.tick);
    await runUntil(cook, tick);
    expect(await cook.hash()).toBe(replay.checkpoints[tick / 60 - 1].hash);
  }
  expect(starts).toEqual([0, 660, 0, 1200, 600]);

  const cook = await seeker.cookBefore(replay.ticks);
  await runUntil(cook, CLOSING_TICK);
  expect(verificationOf(replay, cook, (await cook.outcome()).result).verified).toBe(true);
});

test('a replay that is never served ends where its recording does', async () => {
  const cook = await new ReplaySeeker({ ...replay, commands: [], ticks: 90 }, mirror()).cookBefore(
    0,
  );
  await runUntil(cook, 200);
  expect([cook.kitchen.tick, cook.over]).toEqual([90, true]);
});
