// However many commands come at once, a tick does a bounded amount of work.
import { expect, test } from 'vitest';

import { pass } from '../../src/stations/knife/measures/bench.ts';
import { perform } from '../../src/measures/measure.ts';
import { CookRun, MOST_COMMANDS_IN_A_TICK } from '../../src/game/cook-run.ts';
import { Pacer, runUntil } from '../../src/game/pacing.ts';
import { recordingOf, resumeCook } from '../../src/game/recording.ts';
import { MOST_COMMANDED_WORK } from '../../src/sim/kitchen.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

/** One command may start under the limit, and a stroke from corner to corner is about 120 dabs. */
const MOST_WORK = MOST_COMMANDED_WORK + 150;
/** A clean blade that lies flat does nothing, and so asks for no op. */
const ON_EDGE = { type: 'knife.angle', steps: 70 };
const PRESS = { type: 'knife.press', down: true };
const scribble = (count) =>
  Array.from({ length: count }, (_, at) => ({
    type: 'knife.move',
    x: at % 2 ? 0 : 1024,
    y: at % 2 ? 0 : 1024,
  }));

test.each([
  ['knife', 6, [ON_EDGE, PRESS, ...scribble(MOST_COMMANDS_IN_A_TICK - 2)]],
  ['toaster', 1, Array.from({ length: 1000 }, () => ({ type: 'toaster.load', bread: 'white' }))],
])(
  'a recording that floods the %s gets a tick’s worth of work from each tick',
  async (_, day, flood) => {
    const commands = [0, 1].flatMap((tick) => flood.map((command) => ({ tick, command })));
    const recording = { ...recordingOf(new CookRun(planFor(day), mirror())), commands, ticks: 2 };
    const counts = [];
    await resumeCook(recording, mirror(), { onTick: ({ work }) => counts.push(work) });
    for (const work of [counts[0], counts[1] - counts[0]]) {
      expect(work).toBeGreaterThanOrEqual(MOST_COMMANDED_WORK);
      expect(work).toBeLessThan(MOST_WORK);
    }
  },
);

test('a player’s flood loses no move, leaves frames short, and replays to the same bits', async () => {
  const cook = new CookRun(planFor(6), mirror());
  const flood = [ON_EDGE, PRESS, ...scribble(30)];
  for (const command of flood) cook.send(command);
  new Pacer().frame(cook, 0.25);
  expect(cook.queued.length).toBeGreaterThan(0);
  await runUntil(cook, 15);
  expect(cook.commands.map(({ command }) => command)).toEqual(flood);
  expect(await (await resumeCook(recordingOf(cook), mirror())).hash()).toBe(await cook.hash());
});

test('a script may go over the whole slice twice in one tick', () => {
  const cook = new CookRun(planFor(6), mirror());
  for (const command of [ON_EDGE, ...pass(), ...pass()]) cook.send(command);
  cook.advance();
  expect(cook.work).toBeGreaterThan(500);
  expect(cook.queued).toEqual([]);
});

test('a measure is taken only when all its commands have been obeyed', async () => {
  const cook = new CookRun(planFor(6), mirror());
  const flood = [ON_EDGE, PRESS, ...scribble(30)];
  await perform(cook, flood);
  expect(cook.kitchen.tick).toBeGreaterThan(1);
  expect(cook.commands.map(({ command }) => command)).toEqual(flood);
});
