import { setImmediate, setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { awaiting } from '../../src/engine/fields/backend.ts';
import { CookRun, MOST_COMMANDS_IN_A_TICK } from '../../src/game/cook-run.ts';
import { Pacer, runUntil } from '../../src/game/pacing.ts';
import { planOf, recordedPlayer, replayOf } from '../../src/game/recording.ts';
import { mirror, realGpu } from '../support/backends.ts';
import { cookBy, load, planFor, serve, toastFor } from '../support/cooking.ts';

const gpu = await realGpu();
const { cook: served } = await cookBy(planFor(3, 5), [load('brioche'), toastFor(3), serve]);
const replay = replayOf(served, (await served.outcome()).result);

/** The same backend, with every readback held back until `gate` resolves. */
function heldBack(backend, gate) {
  const hold = async (promise) => (await Promise.all([promise, gate()]))[0];
  return new Proxy(backend, {
    get(target, name) {
      if (name === 'probe') return (...ask) => awaiting(hold(target.probe(...ask).arrived));
      if (name === 'read') return (surfaces) => hold(target.read(surfaces));
      return typeof target[name] === 'function' ? target[name].bind(target) : target[name];
    },
  });
}

async function playInFrames(backend, framesPerSecond) {
  const cook = new CookRun(planOf(replay), backend, { player: recordedPlayer(replay.commands) });
  const pacer = new Pacer();
  let framesWaiting = 0;
  while (!cook.over) {
    pacer.frame(cook, 1 / framesPerSecond);
    backend.flush();
    if (cook.late) framesWaiting++;
    await (cook.late ? setTimeout(1) : setImmediate());
  }
  const { result } = await cook.outcome();
  return { hash: result.hash, checkpoints: cook.checkpoints, framesWaiting };
}

describe.each([
  ['the mirror', mirror()],
  ['the GPU', gpu],
])('one replay on %s', (_, backend) => {
  const recorded = { hash: replay.hash, checkpoints: replay.checkpoints };

  test.each([30, 60, 144, 240])('gives the same hashes at %d frames a second', async (rate) => {
    expect(await playInFrames(backend, rate)).toMatchObject(recorded);
  });

  test('gives the same hashes with every readback delayed by 150 ms', async () => {
    const played = await playInFrames(
      heldBack(backend, () => setTimeout(150)),
      60,
    );
    expect(played).toMatchObject(recorded);
    expect(played.framesWaiting).toBeGreaterThan(0);
  });
});

test('a probe reaches the rules exactly 15 ticks after it was asked for', async () => {
  const delays = [];
  const cook = new CookRun(planFor(1), mirror(), {
    onPercept: ({ tick }) => delays.push(cook.kitchen.tick - tick),
  });
  await runUntil(cook, 100);
  expect(delays).toEqual(Array(14).fill(15));
});

test.each([5, 14, 23, 24, 26, 28])(
  'on day %i a percept is of the tick that asked, whether its answers come at once or later',
  async (day) => {
    const plan = planFor(day);
    const perceptsOn = async (backend) => {
      const percepts = [];
      const player = botFor(plan, 'careful');
      const onPercept = (percept) => percepts.push(percept);
      await runUntil(new CookRun(plan, backend, { player, onPercept }), 900);
      return percepts;
    };
    expect(await perceptsOn(mirror())).toEqual(await perceptsOn(heldBack(mirror(), setImmediate)));
  },
);

test('a late probe holds its tick, and the cook goes on when it comes', async () => {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const cook = new CookRun(
    planFor(1),
    heldBack(mirror(), () => gate),
  );
  cook.send(load('white')[0]);
  while (cook.advance());
  expect(cook.kitchen.tick).toBe(6 + 15);
  release();
  await cook.late.arrived;
  expect(cook.advance()).toBe(true);
});

test('a long frame slows the game and leaves no debt', () => {
  const cook = new CookRun(planFor(1), mirror());
  const pacer = new Pacer();
  pacer.frame(cook, 600);
  pacer.frame(cook, 0);
  expect(cook.kitchen.tick).toBe(15);
});

test('a flood of commands is spread over ticks, and each of those ticks ends its frame', () => {
  const cook = new CookRun(planFor(1), mirror());
  const pacer = new Pacer();
  for (let sent = 0; sent < 1.5 * MOST_COMMANDS_IN_A_TICK; sent++)
    cook.send({ type: 'toaster.dial', level: 5 });
  pacer.frame(cook, 0.25);
  expect([cook.kitchen.tick, cook.commands.length]).toEqual([1, MOST_COMMANDS_IN_A_TICK]);
  pacer.frame(cook, 0);
  expect([cook.kitchen.tick, cook.queued.length]).toEqual([2, 0]);
});
