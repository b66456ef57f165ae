import { expect, test } from 'vitest';

import { isAstir } from '../../src/game/astir.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';

const lever = { type: 'toaster.lever', down: true };

test.each([
  ['a cold slice in its slot', 1, load('white'), false],
  ['a cold pan', 16, [], false],
  ['a cold oven', 13, [], false],
  ['a glowing toaster', 1, [...load('white'), lever, 0.5], true],
  ['a hob that blinks at the wrong pan', 18, [{ type: 'hob.dial', level: 5 }, 0.5], true],
  ['a pot of cold water', 21, [], true],
  ['a beach', 26, [], true],
])('whether %s moves by itself', async (_, day, steps, moves) => {
  const { cook } = await cookBy(planFor(day), steps);
  expect(isAstir(cook)).toBe(moves);
});
