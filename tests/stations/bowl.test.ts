import { describe, expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { OPEN_DAY } from '../../src/content/days.ts';
import { fieldOf } from '../../src/engine/fields/layout.ts';
import { whyUncookable } from '../../src/game/cookable.ts';
import { orderFrom } from '../../src/game/ordering.ts';
import { recognise } from '../../src/game/recognising.ts';
import { unitsIn } from '../../src/sim/items/film.ts';
import { filmOn, hasNote, noted } from '../../src/sim/items/liquid.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { mirror } from '../support/backends.ts';
import { carry, cookBy, planFor, usualPlan } from '../support/cooking.ts';
import { dial, flip, takeOut } from '../support/hob.ts';
import {
  add,
  BATTER_DAY,
  circled,
  doneTo,
  intoPan,
  ladled,
  open,
  stirred,
  tap,
  taps,
  whisked,
} from '../support/pouring.ts';
import { recipeDay } from '../support/recipes.ts';

const step = (verb, item, more = {}) => ({ do: verb, item, ...more });
const take = (food, to) => [{ type: 'take', food, to }, 0.6];
const kindsOf = ({ events }) => events.map(({ kind }) => kind);
const filmOf = async ({ cook, kitchen }) => (await cook.fields()).get(filmOn(kitchen.items[0]));

describe('cracking', () => {
  test('the tap that takes the crack right round is heard, before any shell breaks off', async () => {
    const run = await cookBy(usualPlan(36), taps(5));
    expect(kindsOf(run).filter((kind) => /^(shell|yolk)/.test(kind))).toEqual([
      'shellTapped',
      'shellTapped',
      'shellGave',
      'shellCrushed',
      'shellCrushed',
      'yolkBroke',
    ]);
  });

  test('eggs differ in how many taps they take, and each opens cleanly at its own', async () => {
    const counts = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const run = await cookBy(planFor(doneTo('egg', 'crack'), seed), []);
      const [egg] = run.kitchen.items;
      while (!kindsOf(run).includes('shellGave')) await run.andThen([tap[0]]);
      await run.andThen([open[0]]);
      counts.add(kindsOf(run).filter((kind) => kind.startsWith('shell')).length);
      expect([egg.food, noted(egg, 'shell'), hasNote(egg, 'yolkTick')]).toEqual([
        'cracked_egg',
        0,
        false,
      ]);
    }
    expect(counts.size).toBeGreaterThan(1);
  });
});

describe('whisking', () => {
  test('a brisk stroke blends more than a slow one along the same path', async () => {
    const blendedBy = async (secondsEach) => {
      const { kitchen } = await cookBy(usualPlan(doneTo('egg', 'whisk')), [
        add,
        whisked(1, secondsEach),
      ]);
      return noted(kitchen.items[0], 'blended');
    };
    expect(await blendedBy(0.05)).toBeGreaterThan(2 * (await blendedBy(0.3)));
  });

  test('flour, egg and milk make three of batter, and only once they are all in', async () => {
    const run = await cookBy(usualPlan(BATTER_DAY), [add, add, whisked(1)]);
    expect(run.refusals()).toEqual(['There is milk still to go in.']);
    await run.andThen([add, whisked(1)]);
    expect(run.kitchen.items.map(({ id, food }) => `${id} ${food}`)).toEqual([
      'a batter',
      'a.2 batter',
      'a.3 batter',
    ]);
    await run.andThen([{ type: 'bowl.empty' }]);
    expect(surfacesOf(run.kitchen)).toHaveLength(6);
  });

  test('in the pantry they do the same, and the plate can be made an order', async () => {
    const run = await cookBy(planFor(OPEN_DAY), [take('flour', 'bowl.bowl'), whisked(1)]);
    expect(run.refusals()).toEqual(['The flour needs egg and milk too.']);
    await run.andThen([
      take('milk', 'bowl.bowl'),
      take('egg', 'bowl.rim'),
      taps(3),
      open,
      whisked(4),
    ]);
    expect(run.kitchen.items.map(({ food }) => food)).toEqual(['batter', 'batter', 'batter']);
    await run.andThen([dial(6), 6, carry('batter', 'hob.pan'), ladled(), 11, flip, 9, takeOut]);
    const { day, leftOut } = orderFrom(recognise(run.cook));
    expect([leftOut, whyUncookable(day)]).toEqual([[], null]);
    expect(day.steps.map((each) => each.do)).toEqual(['crack', 'whisk', 'pour', 'fry']);
  });
});

describe('in the pan', () => {
  test('stirring and a wet flip move a film, and lose none of it', async () => {
    const runs = [
      await cookBy(usualPlan(doneTo('egg', 'whisk', 'fry')), [
        add,
        whisked(1),
        intoPan(5, 3),
        stirred(2),
      ]),
      await cookBy(usualPlan(doneTo('batter', 'fry')), [intoPan(5, 1), ladled(), flip, 1]),
    ];
    for (const run of runs)
      expect(unitsIn(await filmOf(run))).toBe(noted(run.kitchen.items[0], 'ladled'));
    expect(kindsOf(runs[1])).toContain('splatted');
  });

  test('a film sets from its edge in, and its faces take its shape', async () => {
    const run = await cookBy(usualPlan(doneTo('batter', 'fry')), [
      intoPan(6),
      ladled(1.6, { x: 0.65, y: 0.5 }),
      7,
    ]);
    const [film, face] = [
      await filmOf(run),
      (await run.cook.fields()).get(run.kitchen.items[0].faces[0]),
    ];
    const row = (words, field) => [...fieldOf(words, field).subarray(64 * 128, 65 * 128)];
    const [depths, firm, mask] = [row(film, 'depth'), row(film, 'firm'), row(face, 'mask')];
    const edge = mask.findIndex(Boolean);
    expect(edge).toBeGreaterThan(36);
    expect(depths[edge - 3] * 60).toBeLessThan(2 ** 24);
    expect(firm[edge] / depths[edge]).toBeGreaterThan(1.5 * (firm[83] / depths[83]));
  });

  test('a film that has cooled on the plate asks for no more ops', async () => {
    const { cook, andThen } = await cookBy(usualPlan(doneTo('thin_batter', 'fry')), [
      intoPan(6),
      ladled(),
      circled(1),
      takeOut,
      8,
    ]);
    const before = await cook.fields();
    await andThen([1]);
    expect(noted(cook.kitchen.items[0], 'pace')).toBe(0);
    expect(await cook.fields()).toEqual(before);
  });

  test('a liquid is refused by water, a wok and a slice of toast', async () => {
    const swap = (vessel) => ({ type: 'hob.swap', vessel });
    const run = await cookBy(planFor(OPEN_DAY), [
      take('white', 'plate'),
      swap('saucepan'),
      take('batter', 'hob.pan'),
      swap('wok'),
      take('batter', 'hob.pan'),
      take('batter', 'on:white'),
    ]);
    expect(run.refusals()).toEqual([
      'It would come apart in the water.',
      'A liquid needs a flat pan with sides, and not a wok.',
      'The batter is still a liquid.',
    ]);
  });
});

describe('recipes', () => {
  test.each([
    [{ a: 'flour', b: 'egg' }, [step('whisk', ['a', 'b'])], 'needs milk too'],
    [{ a: 'milk' }, [step('whisk', 'a')], 'makes nothing of the milk'],
    [{ a: 'egg' }, [step('boil', 'a'), step('crack', 'a')], 'it has been cooked'],
    [{ a: 'egg', b: 'egg' }, [step('whisk', ['a', 'b']), step('fry', 'b')], 'it has been mixed in'],
    [{ a: { food: 'egg', count: 5 } }, [step('whisk', 'a')], 'more than the 4 eggs'],
    [{ a: 'egg' }, [step('crack', 'a'), step('fry', 'a', { core: 70 })], 'asks for "core"'],
    [{ a: 'batter' }, [step('fry', 'a', { vessels: ['wok'] })], 'needs a flat pan'],
  ])('%j by %j is refused', (items, steps, reason) => {
    expect(() => recipeDay(items, steps)).toThrow(reason);
  });

  test('a fried egg on buttered toast is a few lines, and gets an S', async () => {
    const day = recipeDay({ toast: 'white', egg: 'egg' }, [
      step('toast', 'toast'),
      step('spread', 'toast'),
      step('crack', 'egg'),
      step('fry', 'egg'),
      step('place', 'egg', { on: 'toast' }),
    ]);
    expect((await play(planFor(day), 'careful', mirror())).result.grade).toBe('S');
  });
});
