import { describe, expect, test } from 'vitest';

import { NO_PUSH } from '../../src/input/steering.ts';
import { line, SAWN } from '../support/chopping.ts';
import { carry } from '../support/cooking.ts';
import { putIn } from '../support/hob.ts';
import { add, taps } from '../support/pouring.ts';
import { playerOn } from './player.ts';

const RIGHT = { x: 1, y: 0 };

test('a stick slides the chosen piece across the bars of the grate, and leaves the rest', async () => {
  const { player, kitchen, tick } = await playerOn(24, [
    { type: 'grill.side', piece: null, side: 'left' },
    { type: 'grill.choose', piece: 1 },
    1,
  ]);
  player.steering.hold('pad', { ...NO_PUSH, food: RIGHT });
  await tick(45);
  expect(kitchen.items.map(({ at }) => at.x > 0.5)).toEqual([false, true, false]);
});

test('the rake follows held keys, and is down only while it is held down', async () => {
  const { player, kitchen, tick } = await playerOn(15, [
    { type: 'grill.light' },
    6,
    { type: 'grill.pour' },
    2,
  ]);
  const { x } = kitchen.stations.grill.rake.at;
  player.hand.press('keys');
  player.steering.hold('keys', { ...NO_PUSH, tool: RIGHT });
  await tick(30);
  expect(kitchen.stations.grill.rake.down).toBe(true);
  expect(kitchen.stations.grill.rake.at.x).toBeGreaterThan(x + 0.1);
  player.steering.hold('keys', NO_PUSH);
  player.hand.lift('keys');
  await tick(20);
  expect(kitchen.stations.grill.rake.down).toBe(false);
});

test('the bow can be held down instead of hammered', async () => {
  const { player, kitchen, tick } = await playerOn(25, []);
  await tick(600, () => player.press('z', true));
  expect(kitchen.stations.outdoors.drill.ember).toBe(true);
});

const halved = [line(0.5, 0.95, 0.5, 0.05, SAWN), 0.2, ...carry('orange', 'juicer.saucer'), 1];
const cracking = [...taps(3), { type: 'bowl.open' }, 0.6];

describe.each(['keys', 'pad'])('by %s', (device) => {
  test.each([
    ['the knife cuts', 33, [{ type: 'board.knife', x: 10, y: 128, down: false }], 'chopped'],
    ['the grater sheds', 34, [{ type: 'look', station: 'grater' }], 'grated'],
    ['the reamer draws juice', 35, halved, 'drink.juice'],
    ['the whisk blends', 38, [...cracking, ...add, ...add], 'liquid.blended'],
    ['the ladle pours', 39, putIn, 'liquid.ladled'],
  ])('%s', async (_, day, opening, sign) => {
    const { player, kitchen, events, tick } = await playerOn(day, opening);
    const signs = () => [
      ...events.map(({ kind }) => kind),
      ...kitchen.items.flatMap(({ history }) => Object.keys(history)),
    ];
    expect(signs()).not.toContain(sign);
    player.hand.press(device);
    player.steering.hold(device, { ...NO_PUSH, tool: RIGHT });
    await tick(90);
    player.steering.hold(device, NO_PUSH);
    player.hand.lift(device);
    await tick(30);
    expect(signs()).toContain(sign);
  });
});
