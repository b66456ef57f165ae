// However many commands come at once, a tick does a bounded amount of work.
import { expect, test } from 'vitest';

import { Cook, MOST_COMMANDS_IN_A_TICK } from '../../src/game/cook.ts';
import { Pacer, runUntil } from '../../src/game/pacing.ts';
import { recordingOf, resumeCook } from '../../src/game/recording.ts';
import { MOST_COMMANDED_OPS } from '../../src/kitchen/kitchen.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

/** One command may start under the limit, and a stroke from corner to corner is about 120 dabs. */
const MOST_OPS = MOST_COMMANDED_OPS + 150;
const PRESS = { type: 'knife.press', down: true };
const scribble = (count) =>
  Array.from({ length: count }, (_, at) => ({
    type: 'knife.move',
    x: at % 2 ? 0 : 1024,
    y: at % 2 ? 0 : 1024,
  }));

test.each([
  ['knife', 6, [PRESS, ...scribble(MOST_COMMANDS_IN_A_TICK - 1)]],
  [
    'torch',
    23,
    Array.from({ length: 1000 }, (_, at) => ({ type: 'torch.aim', x: at % 64, y: 9, down: true })),
  ],
])(
  'a recording that floods the %s gets a tick’s worth of work from each tick',
  async (_, day, flood) => {
    const commands = [0, 1].flatMap((tick) => flood.map((command) => ({ tick, command })));
    const recording = { ...recordingOf(new Cook(planFor(day), mirror())), commands, ticks: 2 };
    const counts = [];
    await resumeCook(recording, mirror(), { onEffects: ({ ops }) => counts.push(ops.length) });
    expect(Math.max(...counts)).toBeGreaterThanOrEqual(MOST_COMMANDED_OPS);
    expect(Math.max(...counts)).toBeLessThan(MOST_OPS);
  },
);

test('a player’s flood loses no move, leaves frames short, and replays to the same bits', async () => {
  const cook = new Cook(planFor(6), mirror());
  const flood = [PRESS, ...scribble(20)];
  for (const command of flood) cook.send(command);
  new Pacer().frame(cook, 0.25);
  expect(cook.unheard.length).toBeGreaterThan(0);
  await runUntil(cook, 15);
  expect(cook.commands.map(({ command }) => command)).toEqual(flood);
  expect(await (await resumeCook(recordingOf(cook), mirror())).hash()).toBe(await cook.hash());
});
