import { describe, expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { play } from '../../src/bots/bots.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { restoreCook, takeSnapshot } from '../../src/game/snapshot.ts';
import { recordedPlayer, replayOf } from '../../src/game/recording.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const gpu = await realGpu();

/** Takes the snapshot while the cook runs on, as the lab does. */
async function snapshotAt(tick, plan, replay, backend) {
  let snapshot;
  const cook = new CookRun(plan, backend, {
    player: recordedPlayer(replay.commands),
    onTick: () => void (cook.kitchen.tick === tick && (snapshot = takeSnapshot(cook))),
  });
  await runUntil(cook, tick + 30);
  return snapshot;
}

async function finish(snapshot, replay, backend) {
  const cook = restoreCook(snapshot, backend, { player: recordedPlayer(replay.commands) });
  await runUntil(cook, replay.ticks);
  return replayOf(cook, (await cook.outcome()).result);
}

describe('a restored cook ends with the same hash, checkpoints and card', () => {
  test.each([DAYS[0], DAYS.at(-1)])('on day $number, twice from one snapshot', async (day) => {
    const plan = planFor(day);
    const { replay } = await play(plan, 'careful', mirror());
    // Just after a checkpoint was asked for, so that both kinds of probe are on their way.
    const snapshot = await snapshotAt(603, plan, replay, mirror());
    expect(snapshot.progress.hashes).toHaveLength(1);
    expect(snapshot.progress.surveys.length).toBeGreaterThan(0);
    const backend = mirror();
    expect(await finish(snapshot, replay, backend)).toEqual(replay);
    expect(await finish(snapshot, replay, backend)).toEqual(replay);
  });

  test('taken on the GPU, and restored there or on the mirror', async () => {
    const plan = planFor(1);
    const { replay } = await play(plan, 'careful', mirror());
    const snapshot = await snapshotAt(600, plan, replay, gpu);
    expect(await finish(snapshot, replay, mirror())).toEqual(replay);
    expect(await finish(snapshot, replay, gpu)).toEqual(replay);
  });
});
