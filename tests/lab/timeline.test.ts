import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';

import { play, botFor } from '../../src/bots/bots.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { replayOf } from '../../src/game/recording.ts';
import { SNAPSHOT_INTERVAL_TICKS } from '../../src/game/snapshot.ts';
import { applyTuning } from '../../src/game/tuning.ts';
import { verify } from '../../src/game/verify.ts';
import { MOST_SNAPSHOTS, SnapshotShelf } from '../../src/game/snapshot-shelf.ts';
import { Timeline } from '../../src/lab/time/timeline.ts';
import { Changes } from '../../src/ui/changes.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const plan = planFor(1);
const { replay: straight } = await play(plan, 'careful', mirror());

/** A timeline over a careful cook, in a game with no page. */
function timelineOf(alterations = []) {
  const session = {
    changes: new Changes(),
    adopt: (_, make) => make({}),
    catchUp: (cook, tick) => runUntil(cook, tick),
  };
  const host = { session, backend: mirror(), model: { standIn: signal('The careful cook') } };
  const timeline = new Timeline(host, { alterations: () => alterations, differ: () => false });
  session.newCook(plan, { player: botFor(plan, 'careful') });
  const cook = () => timeline.cook.value;
  const runTo = (tick) => runUntil(cook(), tick);
  const replay = async () => replayOf(cook(), (await cook().outcome()).result);
  return { timeline, cook, runTo, replay, standIn: host.model.standIn };
}

test('going back and playing on, past where the script had got to, changes no bit', async () => {
  const { timeline, cook, runTo, replay } = timelineOf();
  await runTo(650);
  const hash = await cook().hash();
  await runTo(700);
  await timeline.seek(30);
  await timeline.seek(650);
  expect(timeline.snapshotTicks).toEqual([600]);
  expect(await cook().hash()).toBe(hash);
  await runTo(CLOSING_TICK);
  expect(await replay()).toEqual(straight);
});

test('a script that comes after the tape, as on a reload, carries it on to the same end', async () => {
  const { timeline, runTo, replay } = timelineOf();
  timeline.tape.fill(
    straight.commands.filter(({ tick }) => tick < 400),
    400,
    true,
  );
  await timeline.retune(plan.tuning, 100);
  await runTo(CLOSING_TICK);
  expect(await replay()).toEqual(straight);
});

test('one that would have made other moves leaves the tape as it is, and the kitchen to the player', async () => {
  const { timeline, cook, runTo, standIn } = timelineOf();
  const commands = [{ tick: 200, command: { type: 'toaster.lever', down: true } }];
  timeline.tape.fill(commands, 400, true);
  await timeline.retune(plan.tuning, 400);
  await runTo(straight.ticks);
  expect(cook().commands).toEqual(commands);
  expect(standIn.value).toBeNull();
});

test('of many seeks at once, the last holds', async () => {
  const { timeline, cook, runTo } = timelineOf();
  await runTo(700);
  await Promise.all([100, 690, 5000, 42].map((tick) => timeline.seek(tick)));
  expect(cook().kitchen.tick).toBe(42);
  expect(timeline.seeking.value).toBeNull();
});

test('acting in the past drops the future, and the branch verifies', async () => {
  const { timeline, cook, runTo, replay } = timelineOf();
  await runTo(CLOSING_TICK);
  await timeline.seek(300);
  cook().send({ type: 'toaster.lever', down: false });
  await runTo(400);
  expect(timeline.tape.endTick).toBe(400);
  expect(timeline.snapshotTicks).toEqual([]);
  expect(timeline.signals.seconds.at(-1)).toBeCloseTo(396 / 60);
  cook().send({ type: 'serve' });
  await runTo(CLOSING_TICK);
  const branch = await replay();
  expect(branch.commands.map(({ tick }) => tick).filter((tick) => tick >= 300)).toEqual([300, 400]);
  expect((await verify(branch, mirror())).verified).toBe(true);
});

test('new tuning holds from the first tick, so the replay is true', async () => {
  const { timeline, cook, runTo, replay } = timelineOf();
  await runTo(650);
  await timeline.retune(applyTuning({ 'cooking.browningRate': 0.02 }));
  expect(cook().kitchen.tick).toBe(650);
  await runTo(CLOSING_TICK);
  expect((await replay()).altered).toEqual(['tuning']);
  expect((await verify(await replay(), mirror())).verified).toBe(true);
});

test('a swap marks the cook until it is cooked again under the shipped kernels', async () => {
  const alterations = [];
  const { timeline, cook, runTo } = timelineOf(alterations);
  await runTo(650);
  alterations.push('shaders');
  timeline.noteSwap();
  alterations.pop();
  timeline.noteSwap();
  expect(cook().altered).toEqual(['shaders']);
  expect(timeline.snapshotTicks).toEqual([]);
  await timeline.seek(650);
  expect(cook().altered).toEqual([]);
});

test('a swap during a seek has the cook made once more, under the new kernels', async () => {
  const alterations = ['shaders'];
  const { timeline, cook, runTo } = timelineOf(alterations);
  await runTo(300);
  const stop = timeline.cook.subscribe(() => {
    if (timeline.seeking.peek() !== null && alterations.length > 0)
      queueMicrotask(() => (alterations.pop(), timeline.noteSwap()));
  });
  await timeline.seek(300);
  await vi.waitUntil(() => timeline.seeking.value === null, { timeout: 60_000 });
  stop();
  expect([cook().kitchen.tick, cook().altered, timeline.mixed]).toEqual([300, [], false]);
});

test('an opened replay can be sought through to its own end', async () => {
  const { timeline, replay } = timelineOf();
  const { replay: other } = await play(planFor(2, 9), 'careless', mirror());
  await timeline.open(other);
  await timeline.seek(other.ticks);
  expect(await replay()).toEqual(other);
});

test('a long cook keeps a bounded number of snapshots, evenly spread', async () => {
  const shelf = new SnapshotShelf();
  const cook = new CookRun(plan, mirror());
  for (let count = 1; count <= MOST_SNAPSHOTS + 2; count++) {
    cook.kitchen.tick = count * SNAPSHOT_INTERVAL_TICKS;
    shelf.offer(cook);
  }
  expect(shelf.ticks).toHaveLength(MOST_SNAPSHOTS / 2 + 1);
  expect((await shelf.latestUpTo(3 * SNAPSHOT_INTERVAL_TICKS)).progress.kitchen.tick).toBe(1200);
});
