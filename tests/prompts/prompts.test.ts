import { expect, test } from 'vitest';

import { actionAt, controlsFor, turnDial } from '../../src/game/controls.ts';
import { botFor } from '../../src/bots/bots.ts';
import { CLOSING_TICK, CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { cueCaptions } from '../../src/ui/cue-captions.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { loadWords } from '../support/words.ts';
import { mirror } from '../support/backends.ts';
import { carry, cookBy, load, planFor, toastFor } from '../support/cooking.ts';
import { coverWith } from '../support/knife.ts';
import { EVERY_STOVE, pairDay, recipeDay } from '../support/recipes.ts';
import { knifeMove } from '../../src/stations/knife/state.ts';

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
    if (prompt.when || !command) break;
    await andThen([command, 1.5]);
  }
  return read;
}

test.each([
  [1, 'Pop it when'],
  [13, 'at a smell of caramel'],
  [15, 'once flames reach the top'],
  [16, 'once the butter foams'],
  [21, 'once the water boils'],
  [24, 'nearly match the ticket'],
  [26, 'once the pan shimmers'],
  [27, 'once flames reach the top'],
  [28, 'at a smell of caramel'],
  [29, 'once the pan shimmers'],
  [30, 'Pop it when'],
])('obeying the prompts of day %i leads, with none repeated, to "%s"', async (day, last) => {
  const read = await promptsObeyedOn(day);
  expect(read.at(-1)).toContain(last);
  expect(read).toEqual([...new Set(read)]);
});

const look = (station) => ({ type: 'look', station });
const heat = (level) => ({ type: 'hob.dial', level });
const dab = (spread) => [
  { type: 'knife.jar', spread },
  1,
  knifeMove({ x: 0.3, y: 0.5 }),
  0.5,
  { type: 'knife.press', down: true },
  knifeMove({ x: 0.5, y: 0.5 }),
  0.5,
  { type: 'knife.press', down: false },
  0.5,
];

/** Gives a function that does some more, and then reads the prompt. */
async function prompterOn(day, steps) {
  const { cook, andThen } = await cookBy(planFor(day), steps);
  await loadWords(cook.setup);
  return async (...more) => {
    await andThen(more);
    return promptFor(cook)?.text;
  };
}

/** Calls `watch` with each percept of the careful cook. */
async function watched(day, watch) {
  const plan = planFor(day);
  const cook = new CookRun(plan, mirror(), {
    player: botFor(plan, 'careful'),
    onPercept: (percept) => watch(cook, percept),
  });
  await loadWords(cook.setup);
  await runUntil(cook, CLOSING_TICK);
  return cook;
}

test('a step is over once a later one on its item is begun', async () => {
  const after = await prompterOn(30, [load('white'), toastFor(2), look('knife')]);
  expect(await after(dab('soft_butter'))).toMatch(/^(Cover it|Dip again|That leaves too much)/);
  expect(await after(dab('jam'), { type: 'knife.jar', spread: 'soft_butter' })).toMatch(/jam$/);
});

test('jam with no butter under it is named, by the prompt and the bell, and leads to a new slice', async () => {
  const steps = [load('white'), toastFor(2), look('knife'), coverWith('jam', 0.33)];
  const { cook, andThen } = await cookBy(planFor(30), steps);
  await loadWords(cook.setup);
  const offered = (id) => controlsFor(cook).actions.find((each) => each.id === id);
  expect(offered('serve').warning).toBe('Yet to be spread: the soft butter.');
  for (const way of [/Back to the toaster/, /Take a new white slice/]) {
    const { text, does } = promptFor(cook);
    expect(text).toMatch(/^No soft butter under the jam/);
    expect(text).toMatch(way);
    await andThen([offered(does).command, 1]);
  }
  expect(promptFor(cook).text).toBe('Press the lever');
});

test('a stray dab of jam is buttered over', async () => {
  const after = await prompterOn(30, [load('white'), toastFor(2), look('knife')]);
  expect(await after(dab('jam'))).toMatch(/in the soft butter$/);
});

test.each([
  ['the wrong bread', 'rye', toastFor(2), /^The ticket says wholemeal.*new slice/],
  ['raw bread', 'wholemeal', [], /^It was to be toasted first.*new slice/],
])('spreading on %s is not coached', async (_, bread, toasting, words) => {
  const after = await prompterOn(9, [load(bread), toasting, carry('toast', 'plate')]);
  expect(await after(look('knife'), dab('yeast_extract'))).toMatch(words);
});

test('a gauge that is nearly right is told which way to go', async () => {
  const dipped = [
    load('fruit'),
    toastFor(8),
    look('knife'),
    dab('honey'),
    { type: 'knife.dip' },
    1,
  ];
  const { cook } = await cookBy(planFor(10, 410), dipped);
  await loadWords(cook.setup);
  expect(promptFor(cook).text).toMatch(/A touch steeper: gauge a little under halfway/);
});

test('a spread that has been left holds nothing up, and nor does one under the bacon', async () => {
  const fried = [heat(7), 4, carry('rasher', 'hob.pan'), 2, carry('rasher', 'plate')];
  const after = await prompterOn(29, [...fried, load('white'), toastFor(2), look('knife')]);
  expect(await after(dab('bench_butter'), look('plate'))).toBe('Put the bacon on the toast');
  expect(await after(carry('rasher', 'on:toast'), look('knife'))).toMatch(/bell$/);
});

test('a spread that looks done lets the next step be prompted', async () => {
  const atTheKnife = new Set();
  await watched(29, (cook, percept) => {
    if (cook.kitchen.focus === 'knife') atTheKnife.add(promptFor(cook, percept)?.text);
  });
  expect([...atTheKnife]).toContain('Now to the plate');
});

test('an empty pan is to be turned off, and shimmers only where it is seen', async () => {
  const after = await prompterOn(29, [
    heat(7),
    4,
    carry('rasher', 'hob.pan'),
    12,
    { type: 'hob.flip' },
    10,
  ]);
  expect(await after(carry('rasher', 'plate'))).toMatch(/Turn it off/);
  expect(await after(heat(0))).toBe('Now to the toaster');

  const seenFrom = new Set();
  await watched(29, (cook, percept) => {
    for (const focus of ['hob', 'toaster'])
      if (cueCaptions({ ...percept, focus }, cook).includes('It shimmers')) seenFrom.add(focus);
  });
  expect([...seenFrom]).toEqual(['hob']);
});

test('an egg in a dry pan is not timed', async () => {
  const steps = [
    { do: 'boil', item: 'egg' },
    { do: 'fry', item: 'rasher' },
  ];
  const after = await prompterOn(recipeDay({ egg: 'egg', rasher: 'bacon' }, steps), []);
  const dry = { type: 'hob.swap', vessel: 'carbon_steel' };
  expect(await after(dry, 1, heat(7), carry('egg', 'hob.pan'))).toMatch(/^Wrong pan/);
});

test('fat that has caught is called flames, and sausages are to be turned down', async () => {
  const start = [heat(7), 6, { type: 'hob.food', inside: true }, 1.5, { type: 'hob.flip' }];
  const after = await prompterOn(pairDay('sausages', 'fry'), start);
  const read = new Set();
  for (let glance = 0; glance < 100; glance++) read.add(await after(0.25));
  expect([...read].join()).toMatch(/turn it down.*spitting fat.*flames/);
});

test('the whole kitchen is indoors, teaches nothing, and can be cooked well', async () => {
  const day = EVERY_STOVE;
  const cook = await watched(day, () => {});
  expect(day.teaches).toBe('nothing');
  expect(cook.setup.place.indoors).toBe(true);
  expect((await cook.outcome()).result.grade).toMatch(/[SA]/);
});
