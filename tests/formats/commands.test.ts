// Every command in docs/reference.md is accepted, and does something when its moment comes.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';

import { CommandSchema } from '../../src/content/catalogue.ts';
import { OPEN_DAY } from '../../src/content/days.ts';
import { stepKitchen } from '../../src/sim/kitchen.ts';
import { cookBy, planFor } from '../support/cooking.ts';
import { morningWith, orderOf } from '../support/mornings.ts';
import { recipeDay } from '../support/recipes.ts';

const send = (type, keys) => ({ type, ...keys });
const at = (station) => (name, keys) => send(`${station}.${name}`, keys);
const [toaster, knife, oven, hob, grill, torch, outdoors, grater, board, juicer, bowl, pantry] =
  'toaster knife oven hob grill torch outdoors grater board juicer bowl pantry'.split(' ').map(at);

const TWO_SLICES = recipeDay({ a: 'white', b: 'rye' }, [
  { do: 'spread', item: 'a', with: 'soft_butter' },
  { do: 'spread', item: 'b', with: 'jam' },
]);

/** Waits for something out of doors, and gives these commands meanwhile. */
const until =
  (isSo, ...commands) =>
  async ({ kitchen, andThen }) => {
    while (!isSo(kitchen.stations.outdoors) && kitchen.tick < 3600)
      await andThen([...commands, 0.1]);
  };

// A day, and then commands and waits in seconds.
// prettier-ignore
const COOKS = [
  [1, toaster('load', { bread: 'white' }), 1, toaster('dial', { level: 3 }), toaster('lever', { down: true }), 0.5,
    toaster('lever', { down: false }), 1.5, toaster('turn'), 1, toaster('flip'), 1, send('serve')],
  [1, toaster('load', { bread: 'rye' }), 1, send('carry', { item: 'toast', to: 'plate' }), 1, toaster('putBack')],
  [29, send('take', { food: 'white', to: 'plate' }), 1, send('carry', { item: 'rasher', to: 'hob.pan' }), 1,
    send('slide', { item: 'rasher', x: 30, y: 36 }), send('flip', { item: 'rasher' }), 1, send('turn', { item: 'rasher' }),
    send('poke', { item: 'rasher' }), send('look', { station: 'toaster' })],
  [7, knife('drawer', { open: true }), 1, knife('take', { piece: 'table_knife' })],
  [TWO_SLICES, knife('dip'), 1, knife('angle', { steps: 60 }), knife('move', { x: 500, y: 500 }), knife('press', { down: true }),
    knife('press', { down: false }), knife('jar', { spread: 'jam' }), 1, knife('slice', { item: 'b' })],
  [14, toaster('load', { bread: 'rye' }), 1, toaster('lever', { down: true }), 0.5, toaster('lever', { down: false }), 1.5,
    oven('dial', { level: 5 }), oven('turn'), 1, oven('door', { open: true }), 1, oven('tray', { inside: true }), 1.5,
    oven('tray', { inside: false }), 1.5, oven('top')],
  [16, hob('dial', { level: 8 }), hob('butter'), 6, hob('food', { inside: true }), 1, hob('move', { x: 30, y: 36 }),
    hob('flip'), 1, hob('baste'), 1, hob('poke'), hob('lift', { up: true }), 1, hob('turn')],
  [morningWith([orderOf('fry', 'bacon')], { fittings: ['second_burner'] }), hob('burner', { number: 2 }), hob('butter'), hob('wipe')],
  [morningWith([orderOf('fry', 'bacon'), orderOf('toast', 'rye')]), 0.1, send('ticket', { number: 2 })],
  [1, toaster('load', { bread: 'white' }), 1, toaster('lever', { down: true }), toaster('pop', { item: 'toast' })],
  [18, hob('swap', { vessel: 'cast_iron' })],
  [19, hob('salt')],
  [21, hob('lid', { on: true }), hob('glass')],
  [22, hob('helpings', { count: 3 })],
  [27, grill('light'), 8, grill('pour'), 2, grill('rake', { x: 30, y: 30, down: true }), grill('rake', { x: 30, y: 30, down: false }),
    grill('fan'), grill('choose', { piece: 1 }), grill('side', { piece: null, side: 'right' }), 1,
    grill('move', { piece: 0, x: 20, y: 32 }), grill('flip', { piece: 0 }), 1, grill('take', { piece: 0 }),
    grill('spray', { at: 'coals' }), grill('towel'), grill('lid', { on: true })],
  [24, grill('dial', { level: 6 }), outdoors('swapBottle'), outdoors('windbreak', { up: true })],
  [23, torch('aim', { x: 30, y: 30, down: true })],
  [34, grater('rub', { x: 2, y: 32, down: true }), ...[62, 2, 62, 2, 62].map((x) => grater('rub', { x, y: 32, down: true })),
    grater('knock'), grater('chill'), oven('topHeat', { on: true })],
  [recipeDay({ a: 'lemon' }, [{ do: 'grate', item: 'a' }]), grater('turn')],
  [33, board('knife', { x: 128, y: 250, down: true }), board('knife', { x: 128, y: 6, down: true }), board('knife', { x: 128, y: 6, down: false }),
    board('wipe'), board('next', { item: 'onion' })],
  [recipeDay({ a: 'orange' }, [{ do: 'juice', item: 'a' }]), 2, juicer('force', { force: 'hard' }), juicer('twist', { x: 32, y: 32, down: true }), 2,
    juicer('clear'), juicer('swap')],
  [38, ...Array(4).fill([bowl('tap'), 0.6]).flat(), bowl('open'), 1, bowl('pick'), bowl('add'), 1, bowl('add'), 1,
    bowl('whisk', { x: 32, y: 32, down: true }), bowl('empty')],
  [39, hob('food', { inside: true }), 1, hob('hand', { x: 32, y: 32, down: true })],
  [OPEN_DAY, pantry('shelf', { shelf: 1 })],
  [25, hob('dial', { level: 6 }), outdoors('windbreak', { up: true }), outdoors('bow'),
    until(({ drill }) => drill.ember, outdoors('bow')), outdoors('light')],
  [26, hob('dial', { level: 7 }), hob('food', { inside: true }), until(({ gull }) => gull.place === 'circling'), outdoors('shoo')],
];

function documented() {
  const [, section] = /^## Commands$(.*?)^## /ms.exec(readFileSync('docs/reference.md', 'utf8'));
  return [...section.matchAll(/^\| (?:Any|`(\w+\.)`) +\|(.*)$/gm)].flatMap(
    ([, prefix = '', cell]) => [...cell.matchAll(/`(\w+)/g)].map(([, name]) => prefix + name),
  );
}

test('the reference lists just the commands that there are, and each is tried here', () => {
  const types = CommandSchema.options.map(({ entries }) => entries.type.literal);
  const tried = COOKS.flatMap((steps) => steps.slice(1)).flatMap(({ type }) => type ?? []);
  expect(new Set(documented())).toEqual(new Set(types));
  expect(new Set(tried)).toEqual(new Set(types));
});

/** The state and the ops after one more tick, apart from where the cook is looking. */
function afterTick({ kitchen, setup }, commands) {
  const [copy, effects] = [structuredClone(kitchen), { ops: [], events: [] }];
  stepKitchen({ kitchen: copy, setup }, commands, effects);
  return JSON.stringify([{ ...copy, focus: null }, effects]);
}

test.each(COOKS)('cook %# has each of its commands obeyed', async (day, ...steps) => {
  const cooking = await cookBy(planFor(day), []);
  const { cook, andThen, refusals } = cooking;
  for (const step of steps) {
    const { type, station } = step;
    const changes = type && afterTick(cook, [v.parse(CommandSchema, step)]) !== afterTick(cook, []);
    await (typeof step === 'function' ? step(cooking) : andThen([step]));
    expect(refusals(), type).toEqual([]);
    expect(!type || changes || cook.kitchen.focus === station, type).toBe(true);
  }
});
