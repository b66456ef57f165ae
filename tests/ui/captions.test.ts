import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { SMELLS, smellOf, smokeOf } from '../../src/prompts/signs.ts';
import { TICKS_PER_SECOND } from '../../src/sim/clock.ts';
import { slotsIn } from '../../src/sim/items/slot.ts';
import {
  CAPTIONS_AT_ONCE,
  CaptionTurns,
  cueCaptions,
  TURN_TICKS,
} from '../../src/ui/cue-captions.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { loadWords } from '../support/words.ts';

const WATCHED_SECONDS = 30;

/** Toasts while the tomatoes roast. */
function bothAtOnce({ day }) {
  const bySecond = new Map([
    [0, { type: 'oven.door', open: true }],
    [1, { type: 'oven.tray', inside: true }],
    [2, { type: 'oven.dial', level: 8 }],
    [3, { type: 'oven.door', open: false }],
    [4, { type: 'take', food: day.number === 14 ? 'sourdough' : 'white', to: 'toaster.slot' }],
    [6, { type: 'toaster.lever', down: true }],
  ]);
  return (tick) => [bySecond.get(tick / TICKS_PER_SECOND) ?? []].flat();
}

async function watch(day, look) {
  const plan = planFor(day);
  const cook = new CookRun(plan, mirror(), {
    player: day === 1 ? botFor(plan, 'careful') : bothAtOnce(plan),
    onPercept: (percept) => look(cueCaptions(percept, cook), percept, cook),
  });
  await loadWords(cook.setup);
  await runUntil(cook, WATCHED_SECONDS * TICKS_PER_SECOND);
}

test.each([14, 28])(
  'on day %d every food on the heat is smelt at once, by its name',
  async (day) => {
    let most = 0;
    await watch(day, (captions, { items }, cook) => {
      const slots = slotsIn(cook);
      const smelt = items.filter((item) => slots.get(item.slot).whyNotServe && smellOf(item));
      const foods = new Set(smelt.map(({ food }) => cook.setup.foods[food]));
      const said = captions.map((text) => text.toLowerCase());
      for (const { id, noun, skin } of foods) {
        const own = said.filter((text) => text.startsWith(noun));
        const pieces = items.filter(({ food }) => food === id);
        expect(own.join()).toContain(skin || pieces.some(smokeOf) ? noun : 'smell');
      }
      for (const [, words] of Object.values(SMELLS)) expect(captions).not.toContain(words);
      most = Math.max(most, foods.size);
    });
    expect(most).toBeGreaterThan(1);
  },
);

test('a food that is alone is not named', async () => {
  const heard = new Set();
  await watch(1, (captions) => captions.forEach((text) => heard.add(text)));
  expect([...heard]).toContain(SMELLS.faint[1]);
});

test('where there are too many, news is shown at once and the rest take turns', () => {
  const turns = new CaptionTurns();
  const five = ['a', 'b', 'c', 'd', 'e'];
  const shown = [0, TURN_TICKS - 1, TURN_TICKS].map((tick) => turns.shown(five, tick));
  expect(shown.map(({ length }) => length)).toEqual(shown.map(() => CAPTIONS_AT_ONCE));
  expect(shown[1]).toEqual(shown[0]);
  expect(new Set(shown.flat())).toEqual(new Set(five));
  expect(turns.shown([...five, 'f'], TURN_TICKS + 1)).toContain('f');
  expect(turns.shown(['a', 'b', 'c'], TURN_TICKS + 2)).toEqual(['a', 'b', 'c']);
});
