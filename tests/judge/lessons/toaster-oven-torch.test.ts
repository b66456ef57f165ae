// What leaving out the lessons of the toaster, the oven and the torch does to the plate.
import { describe, expect, test } from 'vitest';

import { botFor } from '../../../src/bots/bots.ts';
import { CookRun } from '../../../src/game/cook-run.ts';
import { dayNumbered } from '../../../src/game/days.ts';
import { runUntil } from '../../../src/game/pacing.ts';
import { GRADE_FROM } from '../../../src/scoring/scorecard.ts';
import { secondsToTicks } from '../../../src/sim/clock.ts';
import { mirror } from '../../support/backends.ts';
import { carry, load, planFor, toastFor, usualPlan, verdictOf } from '../../support/cooking.ts';
import { roastFor } from '../../support/roasting.ts';
import { along, EDGE, MIDDLE, times } from '../../support/torching.ts';
import { cardFor } from '../support/advice.ts';

/** `omits` picks out commands that the cook does not give. */
async function cardOf(day, style, { omits = () => false, seconds = 180 } = {}) {
  const plan = planFor(day, 2);
  const bot = botFor(plan, style);
  const cook = new CookRun(plan, mirror(), {
    player: (...seen) => bot(...seen).filter((command) => !omits(command)),
    closingTick: secondsToTicks(seconds),
  });
  await runUntil(cook, secondsToTicks(seconds));
  return (await cook.outcome()).result;
}

const breakfast = dayNumbered(28);
const [roast, fry, toast, place] = breakfast.steps;
const isA = (type) => (command) => command.type === type;

describe('a lesson left out costs two grades', () => {
  test.each([
    ['1: it is not watched', () => cardOf(1, 'careless'), 'toast.colour'],
    ['2: it is popped when the steam thins', () => cardOf(2, 'careless'), 'toast.colour'],
    ['3: it is given as long as white', () => cardOf(3, 'careless'), 'toast.colour'],
    [
      '11: it is not turned',
      () => cardOf(11, 'careful', { omits: isA('toaster.turn') }),
      'toast.evenness',
    ],
    [
      '13: the door is left open',
      () => cardOf(13, 'careful', { omits: ({ open }) => open === false, seconds: 45 }),
      'roast.colour',
    ],
    [
      '14: the tray is not turned',
      () => cardOf(14, 'careful', { omits: isA('oven.turn') }),
      'roast.evenness',
    ],
    ['23: the flame is held still', () => cardOf(23, 'careless'), 'crust.evenness'],
    [
      '28: the quickest thing is cooked first',
      () => cardOf({ ...breakfast, steps: [toast, fry, roast, place] }, 'careful'),
      'plate.warmth',
    ],
  ])('day %s', async (_, cooked, harmed) => {
    const { score, criteria } = await cooked();
    expect(score).toBeLessThan(GRADE_FROM.A);
    expect(criteria.find(({ key }) => key === harmed).score).toBeLessThan(5);
  });
});

describe('a plate that is plainly not the order does not pass', () => {
  const sourdough = [load('sourdough'), toastFor(17)];
  const topped = carry('tomatoes', 'on:toast');
  test.each([
    ['bread that is only warm', 1, [load('white'), toastFor(6)]],
    ['toast of another bread', 2, [load('white'), toastFor(14.5)]],
    ['black brioche', 3, [load('brioche'), toastFor(16)]],
    ['hot tomatoes with no colour', 13, roastFor(15, 3)],
    ['raw tomatoes on toast', 14, [...sourdough, topped]],
    ['roast tomatoes on bread', 14, [...roastFor(27), load('sourdough'), toastFor(1), topped]],
    ['breakfast with raw bacon', 28, [...roastFor(28), load('white'), toastFor(13.3), topped]],
  ])('%s', async (_, day, steps) => {
    expect((await verdictOf(usualPlan(day), steps)).score).toBeLessThan(GRADE_FROM.C);
  });

  test.each([
    ['sugar that has only melted', [EDGE, MIDDLE]],
    ['sugar that is black in the middle and white about it', times(8, MIDDLE)],
  ])('%s', async (_, paths) => {
    expect((await cardFor(usualPlan(23), along(...paths))).score).toBeLessThan(GRADE_FROM.C);
  });
});
