// A cook who is late, or who has begun several things, is led to the food that needs them.
import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { mirror } from '../support/backends.ts';
import { usualPlan } from '../support/cooking.ts';
import { loadWords } from '../support/words.ts';

/** The novice cooks until told these words, and then stands still for a while. */
async function promptsWhileIdle(day, words, seconds) {
  const plan = usualPlan(day);
  const novice = botFor(plan, 'novice');
  const told = new Set<string>();
  let idleFrom = Infinity;
  const cook = new CookRun(plan, mirror(), {
    player(tick, percept, scene) {
      const text = promptFor(scene, percept)?.text ?? '';
      if (words.test(text)) idleFrom = Math.min(idleFrom, tick);
      if (tick < idleFrom) return novice(tick, percept, scene);
      told.add(text);
      return [];
    },
  });
  await loadWords(cook.setup);
  while (!cook.over && cook.kitchen.tick < idleFrom + secondsToTicks(seconds))
    await runUntil(cook, cook.kitchen.tick + secondsToTicks(1));
  return { told: [...told], last: promptFor(cook) };
}

test.each([
  [1, /^Pop it when/, 'It is too dark. Pop it now'],
  [13, /^Open the door (when|at)/, 'It is too dark. Open the door now'],
  [20, /^Toss when/, 'It is too dark. Quickly, take it out'],
  [21, /sand/, 'The sand ran out a while ago. Take it out'],
  [22, /^Out when/, 'It is too dark. Quickly, take it out'],
  [24, /once both sides/, expect.stringMatching(/^Too dark|bottle/)],
])('on day %i, a sign that has come and gone is no longer waited for', async (day, words, text) => {
  const { last } = await promptsWhileIdle(day, words, 45);
  expect(last.text).toEqual(text);
  expect(last).not.toHaveProperty('when');
});

test.each([0.5, 1])(
  'a cook who tosses %s s later still is told to watch the colour in time',
  async (seconds) => {
    const plan = usualPlan(20);
    const novice = botFor(plan, 'novice');
    let tossTick = null;
    const cook = new CookRun(plan, mirror(), {
      player(tick, percept, scene) {
        const meant = novice(tick, percept, scene);
        const others = meant.filter(({ type }) => type !== 'hob.flip');
        if (others.length < meant.length) tossTick ??= tick + secondsToTicks(seconds);
        if (tick !== tossTick) return others;
        tossTick = null;
        return [...others, { type: 'hob.flip' }];
      },
    });
    await loadWords(cook.setup);
    await runUntil(cook, CLOSING_TICK);
    const { criteria } = (await cook.outcome()).result;
    expect(criteria.find(({ key }) => key === 'sear.colour').score).toBeGreaterThan(5);
  },
);

/** The novice takes over after these commands and pauses in seconds. */
async function takenOver(day, steps) {
  const plan = usualPlan(day);
  const novice = botFor(plan, 'novice');
  const told = new Set<string>();
  let isHandedOver = false;
  const cook = new CookRun(plan, mirror(), {
    player(tick, percept, scene) {
      if (!isHandedOver) return [];
      told.add(promptFor(scene, percept)?.text ?? '');
      return novice(tick, percept, scene);
    },
  });
  await loadWords(cook.setup);
  for (const step of steps)
    if (typeof step === 'number') await runUntil(cook, cook.kitchen.tick + secondsToTicks(step));
    else cook.send(step);
  isHandedOver = true;
  await runUntil(cook, CLOSING_TICK);
  const { criteria } = (await cook.outcome()).result;
  return {
    told: [...told],
    marks: Object.fromEntries(criteria.map(({ key, score }) => [key, score])),
  };
}

const look = (station) => ({ type: 'look', station });
const lever = (down) => ({ type: 'toaster.lever', down });
const BREAD_IN = [look('toaster'), { type: 'take', food: 'white', to: 'toaster.slot' }, 1];

test('bacon that is begun beside the tomatoes does not burn', async () => {
  const { marks } = await takenOver(28, [
    { type: 'oven.dial', level: 8 },
    { type: 'oven.door', open: true },
    1,
    { type: 'oven.tray', inside: true },
    1,
    { type: 'oven.door', open: false },
    look('hob'),
    { type: 'hob.dial', level: 7 },
    5,
    { type: 'hob.food', inside: true },
    1,
    look('oven'),
    0.1,
  ]);
  expect(marks['sear.char']).toBeGreaterThan(8);
  expect(marks['roast.colour']).toBeGreaterThan(8);
});

test('toast that is begun before its turn does not burn', async () => {
  const { marks } = await takenOver(14, [...BREAD_IN, lever(true), look('oven'), 1]);
  expect(marks['toast.colour']).toBeGreaterThan(8);
});

test('a slice that is popped at once is put back from where the cook stands', async () => {
  const { told } = await takenOver(1, [...BREAD_IN, lever(true), lever(false), 2]);
  expect(told[0]).toBe('Still pale. Put it back');
});

test('gas is never called a coil', async () => {
  const { told } = await takenOver(19, []);
  expect(told).toContainEqual(expect.stringMatching(/turn it down to/));
  expect(told).not.toContainEqual(expect.stringMatching(/coil/));
});
