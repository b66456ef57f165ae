import { Quaternion, Vector3 } from 'three/webgpu';
import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { FOODS } from '../../src/content/catalogue.ts';
import { statisticsJob, summariesOf } from '../../src/engine/fields/summary.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { recordedPlayer } from '../../src/game/recording.ts';
import { setupFor } from '../../src/game/plan.ts';
import { orderLines } from '../../src/game/ticket.ts';
import { meanKelvin, thawedShare } from '../../src/sim/items/inside.ts';
import { recipeOf } from '../../src/content/recipes.ts';
import { slicePath, UPRIGHT } from '../../src/stations/toaster/present/view/paths.ts';
import { SLOT } from '../../src/stations/toaster/state.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { loadWords } from '../support/words.ts';
import { mirror } from '../support/backends.ts';
import {
  carry,
  cookBy,
  load,
  planFor,
  usualPlan,
  putBack,
  serve,
  toastFor,
  turn,
  verdictOf,
} from '../support/cooking.ts';
import { recipeDay } from '../support/recipes.ts';

const BREADS = Object.keys(FOODS).filter((id) => 'toast' in FOODS[id].verbs);
const toasting = (item, more) => ({ do: 'toast', item, ...more });
const topping = { do: 'place', item: 'b', on: 'a' };
const leverDown = { type: 'toaster.lever', down: true };
const browningOf = async ({ cook, kitchen }) =>
  (await summariesOf(cook.backend, [statisticsJob(kitchen.items[0].faces[0], 'browning')]))[0];

test.each(BREADS)('%s is about a slice wide and fits its grid', (bread) => {
  for (let seed = 0; seed < 20; seed++) {
    const outline = FOODS[bread].cut(seed)[0];
    const across = outline.map(({ x }) => x);
    expect(outline.every(({ x, y }) => Math.min(x, y) > 0.01 && Math.max(x, y) < 0.99)).toBe(true);
    expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(0.72);
  }
});

test('the output trails the dial, and the wires glow on after the pop', async () => {
  const { kitchen, andThen } = await cookBy(usualPlan(1), [load('white'), leverDown, 2]);
  expect(kitchen.stations.toaster.output).toBeCloseTo(1.8, 1);
  await andThen([8, { type: 'toaster.lever', down: false }, 4]);
  expect(kitchen.stations.toaster.output).toBeCloseTo(4, 1);
});

test('a slice browns only in the slot with the lever down', async () => {
  const toast = await cookBy(usualPlan(1), [load('white'), 5]);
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
      await cookBy(usualPlan(11), [load('white'), toastFor(9), between, putBack, toastFor(5)]),
    );
  expect((await twice([turn])).stdev).toBeLessThan(0.6 * (await twice([])).stdev);
});

test('toast stays above 45 °C for about 25 seconds', async () => {
  const { kitchen, andThen } = await cookBy(usualPlan(1), [load('white'), toastFor(13), 20]);
  expect(meanKelvin(kitchen.items[0].inside)).toBeGreaterThan(318.15);
  await andThen([10]);
  expect(meanKelvin(kitchen.items[0].inside)).toBeLessThan(318.15);
});

test('a frozen slice must thaw before it browns', async () => {
  const toast = await cookBy(usualPlan(2), [load('frozen'), leverDown, 1]);
  // Only its very skin has begun to.
  expect(thawedShare(toast.kitchen.items[0].inside, FOODS.frozen)).toBeLessThan(0.03);
  expect((await browningOf(toast)).highest).toBe(0);
  await toast.andThen([20]);
  expect(thawedShare(toast.kitchen.items[0].inside, FOODS.frozen)).toBe(1);
  expect((await browningOf(toast)).mean).toBeGreaterThan(0.3);
});

test('smoke warns before there is any char, and the alarm goes once', async () => {
  const toast = await cookBy(usualPlan(1), [load('white'), leverDown]);
  while (toast.kitchen.items[0].cues.smoke === 0) await toast.andThen([0.1]);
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
  const { refusals, kitchen } = await cookBy(usualPlan(1), steps);
  expect(refusals()).toEqual([
    'There is no toast on the plate.',
    'There is no slice on the plate.',
    'That is not on the board.',
    'That is not in the kitchen today.',
    'There is a slice in the toaster. Pop it first.',
    'There is a slice in the toaster.',
  ]);
  expect(kitchen).toMatchObject({ served: false, items: [{ food: 'white' }] });
});

test.each([
  [1, true],
  [11, false],
])('on day %d the percept shows the slice in the slot: %s', async (day, shown) => {
  let percept;
  const player = recordedPlayer([{ tick: 0, command: load('white')[0] }]);
  await runUntil(
    new CookRun(planFor(day), mirror(), {
      player,
      onPercept: (latest) => (percept = latest),
    }),
    100,
  );
  expect(percept.items).toMatchObject([{ slot: SLOT, arrived: true }]);
  expect(percept.items[0].picture !== null).toBe(shown);
});

test('the pop is a true parabola from the slot to the plate', () => {
  const from = { position: new Vector3(0, 1, 0), turn: UPRIGHT };
  const to = { position: new Vector3(2.2, 0.13, 1.75), turn: new Quaternion() };
  const at = (share) => slicePath({ item: { slot: 'plate' }, left: SLOT, from, to, share });
  const points = [0.3, 0.45, 0.6, 0.75, 0.9].map((share) => at(share).position);
  const bends = (axis) =>
    points
      .slice(2)
      .map((point, index) => point[axis] - 2 * points[index + 1][axis] + points[index][axis]);
  for (const bend of [...bends('x'), ...bends('z')]) expect(bend).toBeCloseTo(0, 9);
  for (const bend of bends('y')) expect(bend).toBeCloseTo(bends('y')[0], 9);
  expect(bends('y')[0]).toBeLessThan(0);
  expect(at(1).position.distanceTo(to.position)).toBeCloseTo(0, 9);
  expect(at(1).turn.angleTo(to.turn)).toBeCloseTo(0, 6);
});

test('six seconds at power 6 land a slice at 70 °C or more', async () => {
  const { kitchen } = await cookBy({ ...usualPlan(1), withoutSources: true }, [
    load('white'),
    toastFor(6),
  ]);
  expect(meanKelvin(kitchen.items[0].inside)).toBeGreaterThan(343.15);
});

test('the slot takes one bare slice, and says why it takes nothing else', async () => {
  const day = recipeDay({ a: 'white', b: 'tomatoes', c: 'rye' }, [
    toasting('a'),
    toasting('c'),
    topping,
  ]);
  const { refusals, kitchen, andThen } = await cookBy(usualPlan(day), [
    carry('b', SLOT),
    load('white'),
    load('rye'),
    carry('b', 'on:a'),
    toastFor(1),
    carry('b', 'on:a'),
    putBack,
    carry('b', 'plate'),
  ]);
  const slice = kitchen.items.find(({ id }) => id === 'a');
  slice.coats.push({ of: 'jam', kind: 'jam', side: 0, surface: slice.faces[0], soak: 0 });
  await andThen([putBack]);
  expect(refusals()).toEqual([
    'The slot is for bread, and would not give the tomatoes back.',
    'The toaster takes one slice at a time.',
    'Nothing will stay on a slice that is standing in a toaster.',
    'The toast has its topping on.',
    'What is spread on it would run into the toaster.',
  ]);
});

test('the short commands work on the slice that last came out', async () => {
  const day = recipeDay({ a: 'white', b: 'rye' }, [toasting('a'), toasting('b')]);
  const { kitchen } = await cookBy(usualPlan(day), [
    load('white'),
    toastFor(1),
    load('rye'),
    toastFor(1),
    turn,
    putBack,
  ]);
  expect(kitchen.items).toMatchObject([
    { id: 'a', turned: false, slot: 'plate' },
    { id: 'b', turned: true, slot: SLOT },
  ]);
});

test('the lesson in turning leads through both goes, and is quiet while the slice flies', async () => {
  const { cook, andThen } = await cookBy(usualPlan(11), []);
  await loadWords(cook.setup);
  const pop = { ...leverDown, down: false };
  const read = [];
  for (const steps of [
    load('fruit'),
    load('white'),
    [leverDown, 9],
    [pop, 0.5],
    [1],
    [turn],
    putBack,
    [leverDown, 5],
    [pop, 2],
  ]) {
    await andThen(steps);
    read.push(promptFor(cook)?.text);
  }
  expect(read).toEqual([
    'The ticket says white',
    'Press the lever',
    'Pop the lever at a warm smell, or a sharp one',
    undefined,
    'One end is hotter. Turn it',
    'Still pale. Put it back',
    'Press the lever',
    'Pop the lever at a golden smell, or a sharp one',
    expect.stringContaining('Ring the bell'),
  ]);
});

test.each([
  [2, 'sourdough', [[leverDown, 4], [8]], [/Wait for the steam/, /quick.*deep gold/]],
  [3, 'brioche', [[], [{ type: 'toaster.dial', level: 3 }]], [/Dial down to 3/, /Press the lever/]],
  [1, 'white', [toastFor(9), putBack], [/Still pale/, /Press the lever/]],
])('the prompts of day %i follow the slice', async (day, bread, goes, expected) => {
  const { cook, andThen } = await cookBy(usualPlan(day), [load(bread)]);
  await loadWords(cook.setup);
  for (const [index, steps] of goes.entries()) {
    await andThen(steps);
    expect(promptFor(cook).text).toMatch(expected[index]);
  }
});

test('stale bread, thin bread and a warm toaster each brown sooner', async () => {
  const shadeWith = async (purpose, amount) => {
    const day = recipeDay({ a: 'white' }, [toasting('a')]);
    const draws = (seed) => recipeOf(day, undefined, { seed }).draw;
    const others = ['white age', 'white thickness', 'toaster warmth'].filter(
      (each) => each !== purpose,
    );
    const seed = Array.from({ length: 5000 }, (_, each) => each).find(
      (each) =>
        draws(each)(purpose) * amount > 0.8 &&
        others.every((other) => Math.abs(draws(each)(other)) < 0.15),
    );
    const plan = planFor(day, seed);
    return (await browningOf(await cookBy(plan, [load('white'), toastFor(11)]))).mean;
  };
  const usual = (await browningOf(await cookBy(usualPlan(1), [load('white'), toastFor(11)]))).mean;
  expect(await shadeWith('white age', 1)).toBeGreaterThan(1.4 * usual);
  expect(await shadeWith('white thickness', -1)).toBeGreaterThan(1.1 * usual);
  expect(await shadeWith('toaster warmth', 1)).toBeGreaterThan(1.15 * usual);
});

test('with no task there is no bread', async () => {
  const day = recipeDay({ a: 'tomatoes' }, [{ do: 'roast', item: 'a' }], { stations: ['toaster'] });
  const { refusals } = await cookBy(usualPlan(day), [load('white'), toastFor(1)]);
  expect(refusals()).toEqual(['That is not on the board.']);
});

test.each([
  [true, { a: 'white' }, [toasting('a')]],
  [false, { a: 'white' }, [toasting('a', { warm: false })]],
  [false, { a: 'white', b: 'tomatoes' }, [toasting('a'), topping]],
  [true, { a: 'white', b: 'tomatoes' }, [toasting('a', { warm: true }), topping]],
])('warmth is on the ticket when it is judged: %s', async (judged, items, steps) => {
  const plan = usualPlan(recipeDay(items, steps));
  const { by } = await verdictOf(plan, [load('white'), toastFor(1)]);
  expect('toast.warmth' in by).toBe(judged);
  expect(orderLines(setupFor(plan))[0].terms.join().includes('warm')).toBe(judged);
});

test.each([
  [[toasting('a', { board: ['white', 'steak'] }), topping], 'is not a bread'],
  [[toasting('a', { board: ['rye'] }), topping], 'needs "white"'],
  [[topping, toasting('a')], 'must go on afterwards'],
  [[{ do: 'spread', item: 'a', with: 'jam' }, toasting('a'), topping], 'must come before step 1'],
])('a toast step that cannot be done is refused as it is read (%#)', (steps, reason) => {
  expect(() => recipeDay({ a: 'white', b: 'tomatoes' }, steps)).toThrow(reason);
});

test.each([
  ['two kinds', { a: 'rye', b: 'brioche' }, [toasting('a'), toasting('b')]],
  ['two of a kind', { a: { food: 'white', count: 2 } }, [toasting('a')]],
  ['a slice from the oven', { a: 'white' }, [{ do: 'roast', item: 'a' }, toasting('a')]],
  ['a slice for the oven', { a: 'white' }, [toasting('a'), { do: 'roast', item: 'a' }]],
])('the careful cook toasts %s', async (_, items, steps) => {
  const { result } = await play(planFor(recipeDay(items, steps)), 'careful', mirror());
  expect(result.grade).toMatch(/[SA]/);
});
