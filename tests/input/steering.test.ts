import { expect, test } from 'vitest';

import { controlsFor } from '../../src/game/controls.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { Player } from '../../src/input/player.ts';
import { NO_PUSH } from '../../src/input/steering.ts';
import { cookBy, planFor } from '../support/cooking.ts';

const RIGHT = { x: 1, y: 0 };

async function playerOn(day, steps) {
  const { cook, kitchen } = await cookBy(planFor(day), steps);
  const controls = () => controlsFor(kitchen, cook.setup, cook.queued);
  const player = new Player({ controls, send: (command) => cook.send(command) }, () => false);
  async function tick(count, each = () => {}) {
    for (let left = count; left > 0; left--) {
      each();
      player.tick();
      await runUntil(cook, kitchen.tick + 1);
    }
  }
  return { player, kitchen, tick };
}

test('a stick slides the chosen piece across the bars of the grate, and leaves the rest', async () => {
  const { player, kitchen, tick } = await playerOn(24, [
    { type: 'grill.side', piece: null, side: 'left' },
    { type: 'grill.choose', piece: 1 },
    1,
  ]);
  player.steering.hold('pad', { ...NO_PUSH, food: RIGHT });
  await tick(45);
  expect(kitchen.grill.pieces.map(({ at }) => at.x > 0.5)).toEqual([false, true, false]);
});

test('the rake follows held keys, and is down only while it is held down', async () => {
  const { player, kitchen, tick } = await playerOn(15, [
    { type: 'grill.light' },
    6,
    { type: 'grill.pour' },
    2,
  ]);
  const { x } = kitchen.grill.rake.at;
  player.hand.press('keys');
  player.steering.hold('keys', { ...NO_PUSH, tool: RIGHT });
  await tick(30);
  expect(kitchen.grill.rake.down).toBe(true);
  expect(kitchen.grill.rake.at.x).toBeGreaterThan(x + 0.1);
  player.steering.hold('keys', NO_PUSH);
  player.hand.lift('keys');
  await tick(20);
  expect(kitchen.grill.rake.down).toBe(false);
});

test('the bow can be held down instead of hammered', async () => {
  const { player, kitchen, tick } = await playerOn(25, []);
  await tick(600, () => player.press('z', true));
  expect(kitchen.outdoors.drill.ember).toBe(true);
});
