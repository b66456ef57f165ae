import { expect, test } from 'vitest';

import { BREADS } from '../../src/content/breads.ts';
import { statisticsJob, summariesOf } from '../../src/engine/fields/summary.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { sliceOutline } from '../../src/foods/bread/loaf.ts';
import { sliceKelvin, thawedShare } from '../../src/stations/toaster/rules/warmth.ts';
import { flightPoint } from '../../src/stations/toaster/present/view/flight.ts';
import { POP } from '../../src/stations/toaster/present/view/slice-pose.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor, putBack, serve, toastFor, turn } from '../support/cooking.ts';

const leverDown = { type: 'toaster.lever', down: true };
const browningOf = async ({ cook, kitchen }) =>
  (await summariesOf(cook.backend, [statisticsJob(kitchen.toaster.faces[0], 'browning')]))[0];

test.each(Object.keys(BREADS))('%s is about a slice wide and fits its grid', (bread) => {
  for (let seed = 0; seed < 20; seed++) {
    const outline = sliceOutline(BREADS[bread].loaf, seed);
    const across = outline.map(({ x }) => x);
    expect(outline.every(({ x, y }) => Math.min(x, y) > 0.01 && Math.max(x, y) < 0.99)).toBe(true);
    expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(0.72);
  }
});

test('the output trails the dial, and the wires glow on after the pop', async () => {
  const { kitchen, andThen } = await cookBy(planFor(1), [load('white'), leverDown, 2]);
  expect(kitchen.toaster.output).toBeCloseTo(1.8, 1);
  await andThen([8, { type: 'toaster.lever', down: false }, 4]);
  expect(kitchen.toaster.output).toBeCloseTo(4, 1);
});

test('a slice browns only in the slot with the lever down', async () => {
  const toast = await cookBy(planFor(1), [load('white'), 5]);
  expect((await browningOf(toast)).highest).toBe(0);
  await toast.andThen([toastFor(10)]);
  const popped = await browningOf(toast);
  await toast.andThen([leverDown, 5]);
  expect(popped.mean).toBeGreaterThan(0.2);
  expect(await browningOf(toast)).toEqual(popped);
});

test('turning halfway evens the slice out', async () => {
  const twice = async (between) =>
    browningOf(
      await cookBy(planFor(11), [load('white'), toastFor(9), between, putBack, toastFor(5)]),
    );
  expect((await twice([turn])).stdev).toBeLessThan(0.6 * (await twice([])).stdev);
});

test('toast stays above 45 °C for about 25 seconds', async () => {
  const { kitchen, andThen } = await cookBy(planFor(1), [load('white'), toastFor(13), 20]);
  expect(sliceKelvin(kitchen.toaster.slice.heat)).toBeGreaterThan(318.15);
  await andThen([10]);
  expect(sliceKelvin(kitchen.toaster.slice.heat)).toBeLessThan(318.15);
});

test('a frozen slice must thaw before it browns', async () => {
  const toast = await cookBy(planFor(2), [load('frozen'), leverDown, 1]);
  expect(thawedShare(toast.kitchen.toaster.slice.heat)).toBe(0);
  expect((await browningOf(toast)).highest).toBe(0);
  await toast.andThen([20]);
  expect(thawedShare(toast.kitchen.toaster.slice.heat)).toBe(1);
  expect((await browningOf(toast)).mean).toBeGreaterThan(0.3);
});

test('smoke warns before there is any char, and the alarm goes once', async () => {
  const toast = await cookBy(planFor(1), [load('white'), leverDown]);
  while (toast.kitchen.toaster.cues.smoke === 0) await toast.andThen([0.1]);
  expect((await browningOf(toast)).highest).toBeLessThan(0.9);
  await toast.andThen([90]);
  expect(toast.events.filter(({ kind }) => kind === 'alarm')).toHaveLength(1);
});

test('what cannot be done is refused with a reason', async () => {
  const steps = [
    serve,
    turn,
    { type: 'toaster.load', bread: 'constructor' },
    { type: 'oven.turn' },
    load('white'),
    leverDown,
    load('rye'),
    serve,
  ];
  const { refusals, kitchen } = await cookBy(planFor(1), steps);
  expect(refusals()).toEqual([
    'There is no toast on the plate.',
    'There is no slice on the plate.',
    'That bread is not on the board.',
    'That is not in the kitchen today.',
    'There is a slice in the toaster. Pop it first.',
    'There is no toast on the plate.',
  ]);
  expect(kitchen).toMatchObject({ served: false, toaster: { slice: { bread: 'white' } } });
});

test.each([
  [1, true],
  [11, false],
])('on day %d the percept shows the slice in the slot: %s', async (day, shown) => {
  let percept;
  const player = recordedPlayer([{ tick: 0, command: load('white')[0] }]);
  await runUntil(
    new CookRun(planFor(dayNumbered(day)), mirror(), {
      player,
      onPercept: (latest) => (percept = latest),
    }),
    100,
  );
  expect(percept.toaster.slicePlace).toBe('slot');
  expect(percept.toaster.picture !== null).toBe(shown);
});

test('the pop is a true parabola from the slot to the plate', () => {
  const points = [0.3, 0.45, 0.6, 0.75, 0.9].map((share) => flightPoint(POP, share));
  const bends = (axis) =>
    points
      .slice(2)
      .map((point, index) => point[axis] - 2 * points[index + 1][axis] + points[index][axis]);
  for (const bend of [...bends('x'), ...bends('z')]) expect(bend).toBeCloseTo(0, 9);
  for (const bend of bends('y')) expect(bend).toBeCloseTo(bends('y')[0], 9);
  expect(bends('y')[0]).toBeLessThan(0);
  for (const axis of ['x', 'y', 'z'])
    expect(flightPoint(POP, 1)[axis]).toBeCloseTo(POP.to[axis], 9);
});
