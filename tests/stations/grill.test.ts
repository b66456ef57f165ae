import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { recipeOf } from '../../src/content/recipes.ts';
import { statisticsJob, summariesOf } from '../../src/engine/fields/summary.ts';
import { explainNode } from '../../src/fire/core.ts';
import { foodOf } from '../../src/sim/items/item.ts';
import { roomOn } from '../../src/sim/items/seating.ts';
import { BED, CHIMNEY_COALS, GREASE, TOWEL } from '../../src/stations/grill/rules/fire-network.ts';
import { isBurning } from '../../src/stations/grill/rules/fire.ts';
import { GRATE, GRATE_FLOOR, SMOKES_FROM } from '../../src/stations/grill/state.ts';
import { mirror } from '../support/backends.ts';
import { carry, cookBy, planFor, usualPlan, verdictOf } from '../support/cooking.ts';
import {
  grillLid,
  grillPlan,
  pouredCoals,
  rakedCoals,
  takeAll,
  toSide,
  windbreak,
} from '../support/grilling.ts';
import { recipeDay } from '../support/recipes.ts';

const spray = (at) => ({ type: 'grill.spray', at });
const summary = async ({ cook }, surface, field) =>
  (await summariesOf(cook.backend, [statisticsJob(surface, field)]))[0];
const bedHeat = async (bench) =>
  (await summary(bench, bench.kitchen.stations.grill.bed, 'zone')).mean;
const withCoals = (steps, plan = grillPlan(15)) =>
  cookBy(plan, [windbreak(), rakedCoals, ...steps]);

describe('the coals', () => {
  test('catch from the paper upward, each from the fire below it', async () => {
    const { kitchen, andThen, refusals } = await cookBy(grillPlan(15), [
      { type: 'grill.light' },
      0.5,
      { type: 'grill.pour' },
    ]);
    expect(refusals()).toEqual(['None of the coals has caught yet.']);
    await andThen([6]);
    const causes = CHIMNEY_COALS.map(
      (node) => explainNode(kitchen.stations.grill.fire, node).source,
    );
    expect(causes).toEqual(['the paper', 'the bottom coals', 'the middle coals']);
  });

  test('poured too soon make a weak bed, which fanning brings up', async () => {
    const ready = await bedHeat(await cookBy(grillPlan(15), pouredCoals));
    const early = await cookBy(grillPlan(15), [
      { type: 'grill.light' },
      2.6,
      { type: 'grill.pour' },
    ]);
    const weak = await bedHeat(early);
    expect(weak).toBeLessThan(0.5 * ready);
    await early.andThen([{ type: 'grill.fan' }, 0.8, { type: 'grill.fan' }, 0.8]);
    expect(await bedHeat(early)).toBeGreaterThan(1.5 * weak);
  });

  test('keep their heat longer under the lid', async () => {
    const open = await bedHeat(await withCoals([15]));
    expect(await bedHeat(await withCoals([grillLid(true), 15]))).toBeGreaterThan(1.05 * open);
  });

  test('that are damp catch later, and brown less', async () => {
    const tried = async (way) => {
      const day = { ...grillPlan(15).day, variation: 1 };
      const dampOn = ({ tuning, seed }) => recipeOf(day, tuning, { seed }).draw('grill coals damp');
      const plan = Array.from({ length: 50 }, (_, seed) => planFor(day, seed)).find(
        (each) => way * dampOn(each) > 0.7,
      );
      const { cook, kitchen, andThen } = await cookBy(plan, [
        windbreak(),
        { type: 'grill.light' },
        5,
      ]);
      const { caught } = kitchen.stations.grill.chimney;
      await andThen([7, { type: 'grill.pour' }, 0.1, toSide('left'), 5]);
      const [item] = kitchen.items;
      return { caught, pace: item.doneness[1].browning / foodOf(item, cook).sugar };
    };
    const [dry, damp] = [await tried(-1), await tried(1)];
    expect(dry.caught).toBe(1);
    expect(damp.caught).toBeLessThan(1);
    expect(damp.pace).toBeLessThan(0.8 * dry.pace);
  });

  test('are put out by three sprays, and not by one', async () => {
    const { kitchen, andThen } = await withCoals(
      [{ type: 'grill.towel' }, spray('coals'), 0.6],
      grillPlan(27),
    );
    expect(isBurning(kitchen.stations.grill, BED)).toBe(true);
    await andThen([spray('coals'), 0.6, spray('coals'), 0.6]);
    expect(isBurning(kitchen.stations.grill, BED)).toBe(false);
  });
});

describe('food', () => {
  test('takes its heat from the bed beneath it, in stripes', async () => {
    const bench = await withCoals([toSide('left', 0), toSide('right', 1), 8], grillPlan(15, 2));
    const [hot, cool] = await Promise.all(
      bench.kitchen.items.map(({ faces }) => summary(bench, faces[1], 'browning')),
    );
    expect(hot.mean).toBeGreaterThan(10 * cool.mean);
    expect(hot.highest).toBeGreaterThan(1.4 * hot.lowest);
  });

  test('never lies on another piece, wherever it is dropped', async () => {
    const { kitchen, cook, andThen } = await withCoals([], grillPlan(15, 6));
    const room = roomOn(GRATE_FLOOR, kitchen.items[0], cook);
    const moves = fc.sample(fc.record({ piece: fc.nat(5), x: fc.nat(64), y: fc.nat(64) }), {
      seed: 1,
      numRuns: 80,
    });
    for (const move of moves) {
      await andThen([{ type: 'grill.move', ...move }]);
      const moved = kitchen.items[move.piece];
      const beneath = kitchen.items.filter(
        ({ slot, at }) =>
          slot === GRATE &&
          Math.abs(at.x - moved.at.x) < 1.99 * room.x &&
          Math.abs(at.y - moved.at.y) < 1.99 * room.y,
      );
      expect(beneath).toEqual([moved]);
    }
  });

  test('that is seared and served at once is raw inside, and the advice mends that', async () => {
    const sear = [
      windbreak(),
      rakedCoals,
      toSide('left'),
      9,
      { type: 'grill.flip', piece: null },
      9,
    ].flat();
    const hasty = await verdictOf(grillPlan(15), [...sear, takeAll]);
    expect(hasty.by['grill.colour'].score).toBeGreaterThan(8);
    expect(hasty.by['inside.core']).toMatchObject({
      score: 0,
      advice: expect.stringMatching(/lid cooks the middle/),
    });
    const patient = await verdictOf(grillPlan(15), [
      ...sear,
      toSide('right'),
      grillLid(true),
      20,
      grillLid(false),
      takeAll,
    ]);
    expect(patient.grade).toBe('S');
  });
});

describe('a fat fire', () => {
  async function alight(first = []) {
    const bench = await withCoals([...first, 10], grillPlan(27));
    const { grill } = bench.kitchen.stations;
    for (let tenth = 0; tenth < 50 && !isBurning(grill, GREASE); tenth++)
      await bench.andThen([0.1]);
    return bench;
  }

  test('is not needed to light a towel that is left against the bowl, which smokes first', async () => {
    const { kitchen, andThen } = await withCoals([grillLid(true), 12], grillPlan(27));
    const { grill } = kitchen.stations;
    expect(grill.towel.warmth).toBeGreaterThan(SMOKES_FROM);
    expect(isBurning(grill, TOWEL)).toBe(false);
    await andThen([12]);
    expect(explainNode(grill.fire, TOWEL).source).toBe('the bed');
    expect(explainNode(grill.fire, GREASE)).toBeNull();
  });

  test('goes out under the lid, and stays out', async () => {
    const { kitchen, andThen } = await alight([{ type: 'grill.towel' }]);
    expect(isBurning(kitchen.stations.grill, GREASE)).toBe(true);
    await andThen([grillLid(true), 0.5, grillLid(false), 5]);
    expect([GREASE, TOWEL].map((node) => isBurning(kitchen.stations.grill, node))).toEqual([
      false,
      false,
    ]);
  });

  test('is thrown wider by water, which does put out the towel', async () => {
    const { kitchen, andThen } = await alight();
    expect(isBurning(kitchen.stations.grill, TOWEL)).toBe(false);
    await andThen([spray('fat'), 0.8]);
    expect(kitchen.stations.grill.grease.flame).toBeGreaterThan(1.5);
    expect(isBurning(kitchen.stations.grill, TOWEL)).toBe(true);
    await andThen([spray('towel'), 0.2]);
    expect([GREASE, TOWEL].map((node) => isBurning(kitchen.stations.grill, node))).toEqual([
      true,
      false,
    ]);
  });

  test('leaves the towel as hot as its flame, until water cools it', async () => {
    const { kitchen, andThen } = await alight();
    const [hem] = kitchen.stations.grill.cloth.parts;
    await andThen([spray('fat'), 0.8, grillLid(true), 12.5]);
    expect(isBurning(kitchen.stations.grill, TOWEL)).toBe(true);
    expect(hem.T).toBe(hem.material.ignition);
    await andThen([spray('towel'), 0.2]);
    expect(hem.T).toBeCloseTo(kitchen.stations.grill.fire.settings.ambient, 6);
  });

  test('is reported by the judge in the numbers that lit the towel', async () => {
    const plan = grillPlan(27);
    const { cook, kitchen } = await withCoals(
      [
        toSide('left'),
        5,
        { type: 'grill.flip', piece: null },
        5,
        toSide('right'),
        14,
        takeAll,
        { type: 'serve' },
      ],
      plan,
    );
    const { result } = await cook.outcome();
    const { watts } = explainNode(kitchen.stations.grill.fire, TOWEL);
    expect(result.lines.join(' ')).toContain(`${watts.toFixed(0)} W`);
  });
});

test('a piece that was laid by hand pushes no other out of its row when all are moved', async () => {
  const places = async (steps) => {
    const { kitchen } = await cookBy(grillPlan(15, 6), [pouredCoals, steps, toSide('left')]);
    return kitchen.items.map(({ at }) => at);
  };
  expect(await places({ type: 'grill.move', piece: 5, x: 16, y: 28 })).toEqual(await places([]));
});

const grill = (item, keys = {}) => ({ do: 'grill', item, ...keys });
const GAS = { gear: { grill: 'gas_grill' } };

describe('in a kitchen with other things', () => {
  test('the grate says why it will not hold a food, and the lid why it cannot be reached', async () => {
    const day = recipeDay(
      { a: 'bacon', b: 'chips', c: 'egg', d: 'brulee' },
      [
        grill('a'),
        { do: 'roast', item: 'b' },
        { do: 'boil', item: 'c' },
        { do: 'torch', item: 'd' },
      ],
      GAS,
    );
    const { refusals } = await cookBy(planFor(day), [
      ['b', 'c', 'd'].map((item) => carry(item, GRATE)).flat(),
      grillLid(true),
      carry('a', GRATE),
    ]);
    expect(refusals()).toEqual([
      'They would fall through the grate.',
      'It would burst in its shell.',
      'The dish would crack over a fire.',
      'The lid is on.',
    ]);
  });

  test('"all" is one food at a time, and a piece counts only what the grill has to do with', async () => {
    const day = recipeDay(
      { t: 'tomatoes', a: 'burgers', b: 'white' },
      [{ do: 'roast', item: 't' }, grill('a'), grill('b')],
      GAS,
    );
    const { kitchen, andThen, refusals } = await cookBy(planFor(day), [toSide('left')]);
    const onGrate = () => kitchen.items.filter(({ slot }) => slot === GRATE).map(({ id }) => id);
    expect(onGrate()).toEqual(['a.1', 'a.2']);
    await andThen([takeAll, toSide('left')]);
    expect(onGrate()).toEqual(['b']);
    await andThen([toSide('right', 0), toSide('right', 3)]);
    expect(onGrate()).toEqual(['a.1', 'b']);
    expect(refusals()).toEqual(['There are not that many.']);
  });

  test('indoors, a fat fire sets off the alarm', async () => {
    const day = recipeDay({ a: 'bacon' }, [grill('a', { greasy: true })], { place: 'kitchen' });
    const { kitchen } = await cookBy(usualPlan(day), [rakedCoals, 26]);
    expect(kitchen.env.alarms).toBe(1);
  });

  test.each([
    [{ food: 'burgers', count: 4 }, {}, /more than the 3 that fit/],
    [{ food: 'white', count: 3 }, {}, /more than the 2 that fit/],
    ['white', { core: 60 }, /orders a middle/],
    ['thick_steak', { core: 90 }, /a poke tells nothing/],
    ['thick_steak', { core: 80, browning: 0.3 }, /browns while the middle cooks/],
  ])('a step that no cook could do is refused (%j, %j)', (a, keys, reason) => {
    expect(() => recipeDay({ a }, [grill('a', keys)])).toThrow(reason);
  });

  test('a stack cannot be grilled', () => {
    const steps = [{ do: 'place', item: 'b', on: 'a' }, grill('a')];
    expect(() => recipeDay({ a: 'white', b: 'bacon' }, steps)).toThrow(/under what lies on it/);
  });

  test.each([
    ['the quickest bread', { a: 'brioche' }, [grill('a')]],
    ['the slowest middle', { a: 'thick_steak' }, [grill('a', { core: 82, browning: 0.58 })]],
    ['two foods on one fire', { a: 'tomatoes', b: 'thick_steak' }, [grill('a'), grill('b')]],
  ])(
    'the careful cook gets A or better over coals with %s',
    async (_, items, steps) => {
      const { result } = await play(planFor(recipeDay(items, steps)), 'careful', mirror());
      expect(['S', 'A']).toContain(result.grade);
    },
    120_000,
  );
});
