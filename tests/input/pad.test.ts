import { expect, test } from 'vitest';

import { costOfStep } from '../../src/input/focus.ts';
import { Repeater, stickOf } from '../../src/input/pad-reader.ts';

test('a drifting stick is still, and a push grows smoothly from there to one', () => {
  const push = (x, y) => stickOf({ axes: [0, 0, x, y], buttons: [] }, 1);
  expect(push(0.12, -0.12)).toEqual({ x: 0, y: 0 });
  expect(push(0.22, 0).x).toBeCloseTo(0.025);
  expect(push(0, -1).y).toBe(1);
  expect(push(1, 1).x).toBeCloseTo(Math.SQRT1_2);
});

test('a held button waits, then repeats, and starts afresh once let go', () => {
  const repeater = new Repeater();
  const heard = [0, 300, 400, 450, 520].map((ms) => repeater.presses(['RB'], ms)[0]?.repeat);
  expect(heard).toEqual([false, undefined, true, undefined, true]);
  repeater.presses([], 530);
  expect(repeater.presses(['RB'], 540)).toEqual([{ button: 'RB', repeat: false }]);
});

test('the ring goes to what is in line before what is nearer but off to the side', () => {
  const box = (left, top) => ({ left, top, right: left + 50, bottom: top + 44 });
  const cost = (to) => costOfStep(box(100, 100), to, { x: 1, y: 0 });
  expect(cost(box(260, 100))).toBeLessThan(cost(box(160, 190)));
  expect([cost(box(0, 100)), cost(box(100, 200))]).toEqual([Infinity, Infinity]);
});
