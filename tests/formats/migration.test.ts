// Whatever version 1 took still opens, and means what it meant.
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { CommandSchema } from '../../src/content/catalogue.ts';
import { DAYS } from '../../src/content/days.ts';
import { recipeOf } from '../../src/content/recipes.ts';
import { tunablesOf } from '../../src/content/tuning-ranges.ts';
import { DEFAULT_TUNING } from '../../src/content/tuning.ts';
import { linkTo, readLink } from '../../src/formats/link/link.ts';
import { readReplay, replayText } from '../../src/formats/replay.ts';
import { readTuningFile } from '../../src/formats/tuning-file.ts';
import { CommandV1Schema } from '../../src/formats/v1/commands.ts';
import { MOST_TICKS, TICKS_TO_A_CHECKPOINT } from '../../src/formats/v1/cook.ts';
import { DayV1Schema } from '../../src/formats/v1/day.ts';
import { currentChanges, currentPath } from '../../src/formats/v1/tuning.ts';
import { FORMER_DAYS } from '../../src/content/former-days.ts';
import { differencesIn } from '../../src/game/differences.ts';
import { calendarNumberOf, digestOf } from '../../src/game/calendar-number.ts';
import { CHECKPOINT_INTERVAL_TICKS, CLOSING_TICK } from '../../src/game/cook-run.ts';
import { readDay } from '../../src/game/days.ts';
import { setupFor } from '../../src/game/plan.ts';
import { planOf } from '../../src/game/recording.ts';
import { orderLines } from '../../src/game/ticket.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';
import { fixture } from '../support/fixtures.ts';
import { ADDRESS } from '../support/links.ts';

const HEADER = { format: 'toastsim-day', version: 1, title: 'An old day' };
const CALENDAR = fixture('0.1.0/calendar.jsonl').trim().split('\n').map(JSON.parse);

/** Values that fit a schema key by key, with every number at one end of its range. */
function valuesOf(schema) {
  const limit = (type) => schema.pipe?.find((action) => action.type === type)?.requirement;
  const entriesOf = ({ entries }) =>
    Object.entries(entries).map(([key, each]) => [key, valuesOf(each)]);
  const makers = {
    literal: () => fc.constant(schema.literal),
    picklist: () => fc.constantFrom(...schema.options),
    boolean: () => fc.boolean(),
    string: () => fc.constant('x'),
    number: () => fc.constantFrom(limit('min_value'), limit('max_value')),
    optional: () => fc.option(valuesOf(schema.wrapped), { nil: undefined, freq: 2 }),
    nullable: () => fc.option(valuesOf(schema.wrapped)),
    array: () => fc.uniqueArray(valuesOf(schema.item), { minLength: 1, maxLength: 3 }),
    record: () => fc.dictionary(valuesOf(schema.key), valuesOf(schema.value), { maxKeys: 3 }),
    variant: () => fc.oneof(...schema.options.map(valuesOf)),
    strict_object: () => fc.record(Object.fromEntries(entriesOf(schema))),
  };
  return makers[schema.type]();
}

/** About `count` days with just these blocks, all of which version 1 took. */
function daysWith(blocks, count) {
  const { entries } = DayV1Schema;
  const parts = Object.fromEntries(
    blocks.map((block) => {
      const { wrapped } = entries[block];
      return [block, valuesOf(wrapped).filter((value) => v.is(wrapped, value))];
    }),
  );
  const others = ['teaches', 'place', 'wind', 'supplies', 'weights'];
  const days = fc
    .record({ ...parts, ...Object.fromEntries(others.map((key) => [key, valuesOf(entries[key])])) })
    .map((day) => JSON.parse(JSON.stringify({ ...HEADER, ...day })))
    .filter((day) => v.is(DayV1Schema, day));
  return fc.sample(days, { seed: 1, numRuns: count });
}

describe('a day', () => {
  test('of the calendar is still that day, with ingredients that do not vary', () => {
    const days = CALENDAR.map(readDay);
    expect(FORMER_DAYS).toMatchObject(
      Object.fromEntries(days.map((day) => [digestOf(day), day.gear])),
    );
    expect(days.map(calendarNumberOf)).toEqual(CALENDAR.map(({ number }) => number));
    const dishOf = ({ title, items, place, steps }) => [
      title,
      items,
      place,
      steps.map((step) => step.do).toSorted(),
    ];
    expect(days.map(dishOf)).toEqual(DAYS.slice(0, days.length).map(dishOf));
    for (const day of days) expect(differencesIn(setupFor(planFor(day, 5)))).toEqual([]);
  });

  test('of the calendar keeps its number on the gear that a player could bring to it', () => {
    const save = {
      toaster: 'quartz_toaster',
      knife: 'palette_knife',
      oven: 'oven_deck',
      hob: 'induction',
    };
    for (const [written, pan] of CALENDAR.flatMap((day) =>
      ['cast_iron', 'clad_pan'].map((id) => [day, id]),
    )) {
      const day = structuredClone(written);
      const takes = (kind) => !day.supplies.includes(kind);
      for (const [kind, gear] of Object.entries(save))
        if (day[kind] && takes(kind) && day.place === 'kitchen') day[kind].gear = gear;
      if (day.hob?.medium === 'contact' && takes('pan')) day.hob.vessels = [pan];
      expect(calendarNumberOf(readDay(day)), JSON.stringify(day)).toBe(day.number);
    }
  });

  test.each([
    [['toaster']],
    [['toaster', 'knife']],
    [['oven']],
    [['oven', 'toaster']],
    [['hob', 'oven', 'toaster']],
    [['hob', 'toaster']],
    [['hob']],
    [['grill']],
    [['torch']],
  ])('with %j opens, has a ticket, and reads back inside a replay', (blocks) => {
    const replay = readReplay(fixture('replay-v1.json'));
    for (const file of daysWith(blocks, 60)) {
      const day = readDay(file);
      expect(orderLines(setupFor(planFor(day))).length).toBeGreaterThan(0);
      expect(readReplay(replayText({ ...replay, day })).day).toEqual(day);
    }
  });

  test('at the hob wants all that was ordered, and nothing more', () => {
    for (const file of daysWith(['hob'], 400)) {
      const { gear, vessels, glassSeconds, order } = v.parse(DayV1Schema, file).hob;
      const recipe = recipeOf(readDay(file));
      const [{ portion, wanted }] = recipe.tasks;
      const usual = Object.fromEntries(
        Object.keys(order).map((key) => [key, key === 'helpings' ? 1 : false]),
      );
      const got = { ...usual, ...wanted, food: portion.food.id };
      expect(got, JSON.stringify(file.hob)).toMatchObject({ ...order, vessels });
      expect([wanted.browning, wanted.core]).toEqual([order.browning, order.core]);
      expect(recipe.day.gear.hob ?? 'gas').toBe(gear);
      expect(wanted.glassSeconds ?? 0).toBe(glassSeconds);
    }
  });

  const steak = { food: 'sirloin', browning: 0.6 };
  const boiling = { medium: 'water', glassSeconds: 10, order: { food: 'egg', core: 68 } };

  test.each([
    [
      'induction with only aluminium',
      { hob: { gear: 'induction', vessels: ['thin_aluminium'], order: steak } },
    ],
    ['water in a trivet', { hob: { vessels: ['trivet'], ...boiling } }],
    ['an egg to be seared', { hob: { vessels: ['cast_iron'], order: { ...steak, food: 'egg' } } }],
    [
      'weights that are all zero',
      {
        ...CALENDAR[0],
        weights: Object.fromEntries(
          ['colour', 'evenness', 'char', 'warmth'].map((key) => [`toast.${key}`, 0]),
        ),
      },
    ],
  ])('with %s opens, is cooked and is shared, though version 2 refuses it', async (_, keys) => {
    const file = { ...HEADER, ...keys };
    const day = readDay(file);
    expect(() => readDay(day)).toThrow(/the day file: (step 1|weights)/);
    expect(readReplay({ ...JSON.parse(fixture('replay-v1.json')), day: file }).day).toEqual(day);
    const { replay } = await play(planFor(day), 'careless', mirror());
    const linked = await readLink(await linkTo(readReplay(replayText(replay)), ADDRESS));
    expect(await verify(linked, mirror())).toMatchObject({ verified: true });
  });
});

test('every command is still a command, at both ends of every range', () => {
  const commands = CommandV1Schema.options.flatMap((option) =>
    fc.sample(valuesOf(option), { seed: 1, numRuns: 30 }),
  );
  expect(commands.filter((command) => !v.is(CommandSchema, command))).toEqual([]);
});

test('the limits that version 2 takes from version 1 are the rules’ own', () => {
  expect([MOST_TICKS, TICKS_TO_A_CHECKPOINT]).toEqual([CLOSING_TICK, CHECKPOINT_INTERVAL_TICKS]);
});

describe('the tuning', () => {
  const RELEASED = Object.entries(JSON.parse(fixture('0.1.0/tuning-values.json')));
  const usual = new Map(tunablesOf(DEFAULT_TUNING).map(({ path, value }) => [path, value]));
  const fileOf = (changes) => ({ format: 'toastsim-tuning', version: 1, changes });

  test('has each old default where the new one is, but for values that no rule has now', () => {
    const [retired, astray] = [[], []];
    for (const [old, [value]] of RELEASED) {
      const changes = Object.entries(currentChanges({ [old]: value }));
      if (changes.length === 0) retired.push(old);
      for (const [path, now] of changes)
        if (!(Math.abs(now - usual.get(path)) < 1e-9))
          astray.push([old, path, now, usual.get(path)].join(' '));
    }
    // These are in the same units as they were, and have better defaults.
    expect(astray).toEqual([
      'media.water.h hob.media.water.h 900 3000',
      'judge.spread.thickness.none knife.standards.spread.thickness.none 1.2 2',
      'judge.rind.bites.none knife.standards.rind.bites.none 0.3 0.15',
      'judge.hob.ends.weight hob.standards.ends.weight 6 8',
      'judge.hob.ends.none hob.standards.ends.none 0.45 0.3',
      'judge.hob.baste.weight hob.standards.baste.weight 2 6',
      'judge.hob.rest.weight hob.standards.rest.weight 3 9',
      'judge.hob.salt.weight hob.standards.salt.weight 1 9',
      'judge.crust.evenness.none torch.standards.evenness.none 0.7 0.55',
      'judge.bench.gull.none outdoors.standards.gull.none 2 3',
    ]);
    expect(retired).toEqual([
      'slice.kilograms',
      'slice.squareMetres',
      ...['sausages', 'burgers', 'chops'].map((food) => `grillFoods.${food}.most`),
    ]);
  });

  test.each([1, 2])('opens in a file with every value at end %i of its old range', (end) => {
    const changes = Object.fromEntries(RELEASED.map(([path, values]) => [path, values[end]]));
    expect(readTuningFile(fileOf(changes))).toEqual({
      changes: currentChanges(changes),
      rulesChanged: true,
    });
  });

  test('names a path that leads nowhere as the file has it', () => {
    expect(() => readTuningFile(fileOf({ 'breads.white.jam': 1 }))).toThrow('"breads.white.jam"');
  });

  test('is carried over inside a replay, and only once', () => {
    const tuning = { 'breads.white.sugar': 2, 'hobFoods.sirloin.size': 0.3 };
    const replay = readReplay({ ...JSON.parse(fixture('replay-v1.json')), tuning });
    const { white, sirloin } = planOf(readReplay(replayText(replay))).tuning.foods;
    expect([white.sugar, sirloin.width]).toEqual([
      2,
      expect.closeTo(DEFAULT_TUNING.foods.sirloin.width / 2),
    ]);
  });

  test('leaves a path of today as it is', () => {
    expect([...usual.keys()].filter((path) => currentPath(path) !== path)).toEqual([]);
  });
});
