import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { whyUncookable } from '../../src/game/cookable.ts';
import { dayOf } from '../../src/game/days.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { summaryOf } from '../../src/measures/measure.ts';
import { bitternessOf, partOf, shareOfFruit } from '../../src/sim/items/drink.ts';
import { itemCalled } from '../../src/sim/items/item.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { lapOf } from '../../src/stations/juicer/circles.ts';
import {
  CLEAR,
  pressWith,
  SAUCER,
  SPOUT,
  SWAP,
  twist,
} from '../../src/stations/juicer/commands.ts';
import { TUNING } from '../../src/stations/juicer/tuning.ts';
import { mirror } from '../support/backends.ts';
import { carry, cookBy, planFor, serve, usualPlan } from '../support/cooking.ts';
import { juiceDay, MIDDLE, reaming, RIM, SPRINKLING_DAY, THOROUGH } from '../support/juicing.ts';
import { massError } from '../support/ledgers/juicer.ts';
import { OPEN_PLAN, take } from '../support/pantry.ts';

const ORANGE = usualPlan(juiceDay());
const recipe = (items, ...steps) => dayOf({ title: 'Juice', items, steps });

/** Takes steps one by one, and gives the tick at which each of these was first so. */
async function firstTicks(steps, conditions) {
  const firsts = {};
  const cook = new CookRun(ORANGE, mirror(), {
    onPercept({ stations: { juicer } }) {
      for (const [name, isSo] of Object.entries(conditions))
        if (isSo(juicer, cook.kitchen.items[0])) firsts[name] ??= cook.kitchen.tick;
    },
  });
  for (const step of steps) {
    if (typeof step === 'number') await runUntil(cook, cook.kitchen.tick + Math.round(60 * step));
    else cook.send(step);
  }
  return firsts;
}

describe('the reamer', () => {
  test('reaches the rim only when the half is tilted', async () => {
    const shareAfter = async (laps) =>
      shareOfFruit((await cookBy(ORANGE, reaming(laps))).kitchen.items[0]);
    const upright = await shareAfter(Array(12).fill(lapOf(0.05)));
    expect(await shareAfter([MIDDLE, RIM, RIM])).toBeGreaterThan(1.5 * upright);
  });

  test('asks for no op once the hand has been still for a while', async () => {
    const { cook, andThen } = await cookBy(ORANGE, [0.6, twist(MIDDLE[0], true), 4]);
    const { reamedTick } = cook.kitchen.stations.juicer;
    await andThen([1]);
    expect(reamedTick).toBeGreaterThan(0);
    expect(cook.kitchen.stations.juicer.reamedTick).toBe(reamedTick);
  });

  test('goes no faster for a hand that is faster than a wrist', async () => {
    const frantic = Array.from({ length: 120 }, (_, move) => [
      twist(RIM[(move * 13) % 32], true),
      1 / 60,
    ]);
    const { kitchen } = await cookBy(ORANGE, [0.6, ...frantic.flat()]);
    expect(kitchen.items[0].history['juicer.twisted']).toBeLessThanOrEqual(
      2.1 * TUNING.wristGridsPerSecond,
    );
  });
});

describe('a hazard warns before it costs', () => {
  test('pith squeaks', async () => {
    const { warned, harmed } = await firstTicks(reaming([...THOROUGH, ...THOROUGH, ...THOROUGH]), {
      warned: ({ squeaking }) => squeaking,
      harmed: (_, glass) => bitternessOf(glass) > TUNING.standards.pith.full,
    });
    expect(harmed - warned).toBeGreaterThan(120);
  });

  test('the strainer brims, and holds its pips until it floods', async () => {
    const { warned, harmed } = await firstTicks(
      [pressWith('hard'), ...reaming([MIDDLE, RIM, RIM])],
      {
        warned: ({ brimming }) => brimming,
        harmed: (_, glass) => partOf(glass, 'pips') > 0,
      },
    );
    expect(harmed - warned).toBeGreaterThan(30);
    const { kitchen, andThen } = await cookBy(ORANGE, reaming(THOROUGH));
    expect([kitchen.stations.juicer.strainer.pips, partOf(kitchen.items[0], 'pips')]).toEqual([
      3, 0,
    ]);
    await andThen([CLEAR]);
    expect(kitchen.stations.juicer.strainer).toMatchObject({ pips: 0, pulp: 0 });
  });
});

describe('the glass', () => {
  test('stays while juice is running, and can come back for the other half', async () => {
    const { cook, kitchen, refusals, andThen } = await cookBy(ORANGE, [
      ...reaming([MIDDLE], { rest: 0.1 }),
      serve,
      ...carry('fruit', 'plate'),
      1,
      ...carry('fruit', 'plate'),
      twist(MIDDLE[0], true),
      twist(MIDDLE[0], false),
    ]);
    expect(refusals()).toEqual([
      'The juice is still running.',
      'The juice is still running.',
      'There is no glass under the spout.',
    ]);
    const first = shareOfFruit(kitchen.items[0]);
    await andThen([...carry('fruit', SPOUT), SWAP, ...reaming([MIDDLE])]);
    expect(shareOfFruit(kitchen.items[0])).toBeGreaterThan(1.5 * first);
    expect(await massError(cook)).toBe(0);
  });

  test('is sprinkled over food that it is put on, which it wets', async () => {
    const { cook, refusals, andThen } = await cookBy(usualPlan(SPRINKLING_DAY), reaming(THOROUGH));
    const dryness = () => summaryOf(cook, itemCalled('base', cook).faces[0], 'dryness');
    const [before, taken] = [await dryness(), surfacesOf(cook.kitchen).length];
    await andThen([...carry('fruit', 'on:base'), 5, ...carry('fruit', 'plate')]);
    const after = await dryness();
    expect(after.lowest).toBeLessThan(before.lowest - 0.1);
    expect(after.highest).toBe(before.highest);
    expect(refusals()).toHaveLength(1);
    expect(surfacesOf(cook.kitchen)).toHaveLength(taken - 2);
    expect(await massError(cook)).toBe(0);
  });
});

describe('recipes', () => {
  test.each([
    ['two limes', { fruit: { food: 'lime', count: 2 } }, [{ do: 'juice', item: 'fruit' }]],
    [
      'lemon over toast',
      { fruit: 'lemon', toast: 'white' },
      [
        { do: 'toast', item: 'toast' },
        { do: 'juice', item: 'fruit', on: 'toast' },
      ],
    ],
  ])('the careful cook gets an S for %s', async (_, items, steps) => {
    const { result } = await play(planFor(recipe(items, ...steps), 3), 'careful', mirror());
    expect(result.grade).toBe('S');
  });

  test.each([
    [{ a: 'bacon' }, [{ do: 'juice', item: 'a' }], 'does not suit'],
    [{ a: 'lemon' }, [{ do: 'juice', item: 'a', on: 'b' }], 'not among the items'],
    [{ a: 'lemon' }, [{ do: 'juice', item: 'a', on: 'a' }], 'on top of itself'],
    [
      { a: 'lemon' },
      [
        { do: 'juice', item: 'a' },
        { do: 'juice', item: 'a' },
      ],
      'nothing more',
    ],
  ])('%j by %j is refused in words', (items, steps, words) => {
    expect(whyUncookable(recipe(items, ...steps)).message).toContain(words);
  });
});

test('in the open kitchen it says why it will not take a food', async () => {
  const { refusals } = await cookBy(OPEN_PLAN, [
    ...take('orange', SAUCER),
    ...take('bacon', SAUCER),
    SWAP,
  ]);
  expect(refusals()).toEqual([
    'Halve the orange on the board first.',
    'There is no juice to be had from the bacon.',
    'There is no fruit on the juicer.',
  ]);
});
