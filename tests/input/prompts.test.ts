import { expect, test } from 'vitest';

import { actionAt, controlsFor, turnDial } from '../../src/game/controls.ts';
import { promptFor } from '../../src/ui/prompts.ts';
import { loadWords } from '../../src/ui/words.ts';
import { cookBy, planFor } from '../support/cooking.ts';

const MOST_PROMPTS = 12;

/** Obeys each prompt that asks for a press or a dial now, until one asks for anything else. */
async function promptsObeyedOn(day) {
  const { cook, andThen } = await cookBy(planFor(day), []);
  await loadWords(cook.setup);
  const read = [];
  while (read.length < MOST_PROMPTS) {
    const prompt = promptFor(cook);
    if (!prompt) break;
    read.push(prompt.text);
    const controls = controlsFor(cook);
    const named = controls.actions.find(({ id }) => id === prompt.does)?.command;
    const turned = prompt.hotspot === controls.dial?.hotspot && turnDial(controls.dial, 7);
    const command = prompt.does ? named : turned || actionAt(controls, prompt.hotspot)?.command;
    if (prompt.later || !command) break;
    await andThen([command, 1.5]);
  }
  return read;
}

test.each([
  [1, 'Pop it when'],
  [13, 'Take them out at'],
  [15, 'Wait for flames'],
  [16, 'once the butter foams'],
  [21, 'once the water boils'],
  [24, 'Keep turning'],
  [26, 'once the pan shimmers'],
  [27, 'Wait for flames'],
  [28, 'once the pan shimmers'],
  [29, 'once the pan shimmers'],
  [30, 'Pop it when'],
])('obeying the prompts of day %i leads, with none repeated, to "%s"', async (day, last) => {
  const read = await promptsObeyedOn(day);
  expect(read.at(-1)).toContain(last);
  expect(read).toEqual([...new Set(read)]);
});
