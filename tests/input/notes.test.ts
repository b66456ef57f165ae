import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { cooksNotes } from '../../src/ui/notes/notes.ts';
import { loadWords } from '../support/words.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

/** Each different note, in the order in which it first appears. */
async function notesOn(day, style) {
  const plan = planFor(day);
  const notes = new Set();
  const cook = new CookRun(plan, mirror(), {
    player: botFor(plan, style),
    onPercept(percept) {
      for (const note of cooksNotes(percept, cook)) notes.add(note);
    },
  });
  await loadWords(cook.setup);
  await runUntil(cook, CLOSING_TICK);
  return [...notes].join('; ');
}

test.each([
  [1, 'careless', /too pale.*colouring.*nearly there.*golden, the right colour.*far too dark/],
  [4, 'careful', /none yet.*half covered.*all covered/],
  [23, 'careful', /Palest at the.*the right colour/],
  [24, 'careful', /no juice yet.*juice pink.*juice golden/],
])('on day %d the notes follow the %s cook’s food', async (day, style, story) => {
  expect(await notesOn(day, style)).toMatch(story);
});
