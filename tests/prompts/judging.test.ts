// A prompt names the sign, in the same words whether or not the food is ready. The cook has to notice it.
import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { GRADE_FROM } from '../../src/scoring/scorecard.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { mirror } from '../support/backends.ts';
import { usualPlan } from '../support/cooking.ts';
import { recipeDay } from '../support/recipes.ts';
import { door, trayIn } from '../support/roasting.ts';
import { loadWords } from '../support/words.ts';

const roast = (food, keys) =>
  recipeDay({ it: food }, [{ do: 'roast', item: 'it', browning: null, ...keys }]);
const byFeel = roast('sirloin', { core: 55 });
const byJuice = roast('mackerel', { through: true });

test.each([
  ['a poke', byFeel, [{ type: 'poke', item: 'it' }]],
  ['the juice', byJuice, []],
])('the oven says the same of a raw middle and a cooked one, told by %s', async (_, day, trial) => {
  let percept;
  const cook = new CookRun(usualPlan(day), mirror(), { onPercept: (seen) => (percept = seen) });
  const andThen = async (steps) => {
    for (const step of steps.flat())
      if (typeof step === 'number') await runUntil(cook, cook.kitchen.tick + secondsToTicks(step));
      else cook.send(step);
  };
  await andThen(trayIn(3));
  await loadWords(cook.setup);
  const readAfter = async (seconds, isReady) => {
    const [read, signs] = [[], []];
    for (const steps of [[seconds], [door(true), 0.2], [...trial, 0.6], [2]]) {
      await andThen(steps);
      read.push(promptFor(cook).text);
      signs.push(promptFor(cook).when?.(percept));
    }
    expect(signs[2]).toBe(isReady);
    await andThen([door(false)]);
    return read;
  };
  const raw = await readAfter(5, false);
  expect(await readAfter(60, true)).toEqual(raw);
});

test.each([
  ['Tray out, if it starts to spring', byFeel],
  ['If it matches the ticket, ring the bell', 23],
])('the novice turns down "%s" until the sign comes', async (words, day) => {
  const plan = usualPlan(day);
  const signs = [];
  const cook = new CookRun(plan, mirror(), {
    player: botFor(plan, 'novice'),
    onPercept(percept) {
      const prompt = promptFor(cook, percept);
      if (prompt?.text.startsWith(words)) signs.push(prompt.when(percept));
    },
  });
  await loadWords(cook.setup);
  await runUntil(cook, CLOSING_TICK);
  expect(signs.indexOf(true)).toBeGreaterThan(signs.length / 4);
  expect((await cook.outcome()).result.score).toBeGreaterThanOrEqual(GRADE_FROM.C);
});
