// Random commands at every station of the open kitchen, one after another, with the books checked as it goes.
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';

import { CommandSchema, RAW_FOODS } from '../../src/content/catalogue.ts';
import { randomStream } from '../../src/engine/math/random.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { whyNotCarry } from '../../src/sim/items/handling.ts';
import { slotsIn } from '../../src/sim/items/slot.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { EVERYTHING } from '../support/backends.ts';
import { line, SAWN } from '../support/chopping.ts';
import { cookBy } from '../support/cooking.ts';
import { monkeyAt } from '../support/monkey.ts';
import { OPEN_PLAN, take } from '../support/pantry.ts';

const COMMANDS = 10_000;
const BURSTS_IN_A_VISIT = 6;
const WAITS = [1, 1, 2, 3, 8, 25];
const LANDING_TICKS = 45;
/** With so many out, something is thrown away before more is fetched. */
const CROWD = 9;
const LEDGERS = Object.entries(import.meta.glob('../support/ledgers/*.ts', { eager: true }));

/** What is worth fetching to each place where work is done. Anything else may be carried there too. */
const PLACES = {
  'board.block': ({ becomes }) => becomes?.chop,
  'grater.hand': ({ becomes }) => becomes?.grate,
  'grater.board': ({ traits }) => traits.includes('slice'),
  'juicer.saucer': ({ readyAs }) => readyAs?.juice,
  'bowl.rim': ({ becomes }) => becomes?.crack,
  'bowl.bowl': ({ family }) => family === 'batter',
  'hob.pan': ({ film }) => film,
  'oven.tray': ({ melt }) => melt,
  'toaster.slot': ({ verbs }) => verbs.toast,
  'grill.grate': ({ verbs }) => verbs.grill,
  'torch.stand': ({ verbs, melt }) => verbs.torch ?? melt,
  plate: ({ verbs }) => verbs.spread,
};

/** Random commands are slow to get this far. */
const OPENINGS = {
  'juicer.saucer': [
    { type: 'board.next', item: null },
    ...take('orange', 'board.block'),
    line(0.5, 0.95, 0.5, 0.05, SAWN),
    0.2,
  ],
  'hob.pan': [
    { type: 'hob.lid', on: false },
    { type: 'hob.food', inside: false },
    1,
    { type: 'hob.swap', vessel: 'carbon_steel' },
    1,
  ],
};

/** What shows that the commands got as far as the food. */
const REACHED = ['cut', 'shred', 'ream', 'whisk', 'ladle', 'flow', 'cook', 'touch'];

const heldByItem = ({ faces, stains, coats, extras = {} }) => [
  ...faces,
  ...stains.filter((stain) => stain !== null),
  ...coats.map(({ surface }) => surface),
  ...Object.values(extras),
];

async function expectBalanced(cook, fixtures) {
  const held = [
    ...fixtures,
    ...cook.kitchen.items.flatMap(heldByItem),
    ...LEDGERS.flatMap(([, { surfacesHeld }]) => surfacesHeld(cook)),
  ];
  expect(new Set(surfacesOf(cook.kitchen))).toEqual(new Set(held));
  for (const [name, { massError }] of LEDGERS.filter(([, ledger]) => ledger.massError))
    expect(await massError(cook), name).toBe(0);
}

/** Clears a place, and brings it something from the kitchen or the shelves. */
function bringing(to, cook, random) {
  const { items } = cook.kitchen;
  const slots = slotsIn(cook);
  const carry = ({ id }, slot) => ({ type: 'carry', item: id, to: slot });
  const elsewhere = ['plate', 'pantry.counter', ...items.map(({ id }) => `on:${id}`)];
  const leaving = items.filter(({ slot }) => slot === to && random.whole(0, 2) > 0);
  const welcome = items.filter((item) => item.was && !whyNotCarry(item, to, cook, slots)).slice(-2);
  const foods = RAW_FOODS.filter(PLACES[to]);
  const food = random.pick(foods.length > 0 && random.whole(0, 3) > 0 ? foods : RAW_FOODS).id;
  return [
    ...leaving.map((item) => carry(item, random.pick(elsewhere))),
    ...(items.length >= CROWD ? [carry(random.pick(items), 'pantry.bin')] : []),
    welcome.length > 0 && random.whole(0, 2) > 0
      ? carry(random.pick(welcome), to)
      : { type: 'take', food, to },
  ];
}

test.each(EVERYTHING ? [1, 2, 3, 4, 5] : [1])(
  '10,000 commands across all stations lose no mass and leak no surface, on seed %d',
  async (seed) => {
    const { cook, andThen } = await cookBy({ ...OPEN_PLAN, seed }, []);
    const fixtures = surfacesOf(cook.kitchen);
    const run = vi.spyOn(cook.backend, 'run');
    const random = randomStream(seed, 'open kitchen');
    const send = async (commands, ticks) => {
      for (const command of commands) cook.send(v.parse(CommandSchema, command));
      await runUntil(cook, cook.kitchen.tick + ticks);
    };
    const places = Object.keys(PLACES);
    expect([...slotsIn(cook).keys()]).toEqual(expect.arrayContaining(places));
    for (let visit = 0; cook.commands.length < COMMANDS; visit++) {
      const place = places[visit % places.length];
      // The knife spreads on the plate.
      const station = place === 'plate' ? random.pick([place, 'knife']) : place.split('.')[0];
      await andThen(OPENINGS[place] ?? []);
      await send([{ type: 'look', station }, ...bringing(place, cook, random)], LANDING_TICKS);
      const monkey = monkeyAt(station, random);
      for (let burst = 0; burst < BURSTS_IN_A_VISIT; burst++)
        await send(monkey(cook), random.pick(WAITS));
      await expectBalanced(cook, fixtures);
    }
    const kernels = new Set(run.mock.calls.map(([{ kernel }]) => kernel));
    expect([...kernels]).toEqual(expect.arrayContaining(REACHED));
    const { result } = await cook.outcome();
    expect(result.lines.join()).not.toMatch(/[{}]|undefined|NaN/);
  },
);
