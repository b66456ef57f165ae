import { expect, test } from 'vitest';

import { eyesFor } from '../../src/bots/eyes.ts';
import { scriptedPlayer } from '../../src/bots/script.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { shadeOf } from '../../src/sim/glances.ts';
import { overreachIn, TOOLS } from '../fairness/limits.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

async function sentFor(day, wishes) {
  function* script() {
    yield wishes;
  }
  const cook = new CookRun(planFor(day), mirror(), { player: scriptedPlayer(script(), 1) });
  await runUntil(cook, 400);
  return cook;
}

const allAtOnce = (commands) => commands.map((command, tick) => ({ tick, command }));
const aim = (x, y, down) => ({ type: 'torch.aim', x, y, down });

test('presses that are asked for together are made a fifth of a second apart', async () => {
  const wishes = [3, 4, 5].map((level) => ({ type: 'toaster.dial', level }));
  const { commands } = await sentFor(1, wishes);
  expect(commands.map(({ command }) => command)).toEqual(wishes);
  expect(overreachIn(commands)).toEqual([]);
  expect(overreachIn(allAtOnce(wishes))).toEqual(['toaster.dial is pressed too soon']);
});

test('a tool travels to where it is wanted, and is pressed only once it is there', async () => {
  const wishes = [aim(4, 4, true), aim(60, 4, true), aim(60, 60, false)];
  const cook = await sentFor(23, wishes);
  const sent = cook.commands.map(({ command }) => command);
  expect([sent.find(({ down }) => down), sent.at(-1)]).toEqual([wishes[0], wishes[2]]);
  expect(overreachIn(cook.commands)).toEqual([]);
  expect(overreachIn(allAtOnce(wishes))).toContain('torch.aim outruns the keys');
  expect(controlsFor(cook).tool.gridsPerSecond).toBe(TOOLS['torch.aim'].gridsPerSecond);
});

test('a cook turns to a station before touching it', async () => {
  const { commands } = await sentFor(28, [{ type: 'toaster.dial', level: 3 }]);
  expect(commands.map(({ command }) => command.type)).toEqual(['look', 'toaster.dial']);
});

test('colour is misjudged by about 0.03, either way, and looking again does not help', () => {
  const golden = { items: [{ food: 'white', picture: [0.5, null, 0.5] }] };
  const errors = Array.from({ length: 40 }, (_, seed) => {
    const see = eyesFor(seed);
    expect(see(golden)).toEqual(see(golden));
    return shadeOf(see(golden).items[0].picture) - 0.5;
  });
  expect(mean(errors.map(Math.abs))).toBeCloseTo(0.03, 2);
  expect(new Set(errors.map(Math.sign))).toEqual(new Set([-1, 1]));
});
