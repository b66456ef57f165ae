import { describe, expect, test } from 'vitest';

import { FOODS } from '../../src/content/catalogue.ts';
import { fieldOf } from '../../src/engine/fields/layout.ts';
import { mean } from '../../src/engine/math/scalar.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { celsius } from '../../src/heat/core.ts';
import { summaryOf } from '../../src/measures/measure.ts';
import { itemCalled } from '../../src/sim/items/item.ts';
import { fluidityAt, meltedOf } from '../../src/sim/items/melting.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { BOARD, HAND, rub } from '../../src/stations/grater/state.ts';
import { carry, cookBy, usualPlan } from '../support/cooking.ts';
import {
  cheeseOnToast,
  chill,
  grillFor,
  knock,
  rows,
  sweep,
  turnFruit,
} from '../support/grating.ts';
import { massError } from '../support/ledgers/grater.ts';
import { OPEN_PLAN, take } from '../support/pantry.ts';
import { recipeDay } from '../support/recipes.ts';

const GRATE = { do: 'grate', item: 'top', on: 'bread' };
const overBread = (top, steps) =>
  cookBy(usualPlan(recipeDay({ top, bread: 'white' }, [GRATE])), [carry('bread', BOARD), ...steps]);
const across = (y) =>
  sweep([
    { x: 0.2, y },
    { x: 0.8, y },
  ]);

describe('grating', () => {
  test('sheds by distance, under the grater, and only while it is held down', async () => {
    const quick = await overBread('cheddar', across(0.3));
    const creeping = Array.from({ length: 31 }, (_, step) =>
      rub({ x: 0.2 + step / 50, y: 0.3 }, true),
    );
    const slow = await overBread('cheddar', [...creeping, rub({ x: 0.2, y: 0.8 }, false)]);
    const [{ bits, slot, food }, other] = [quick, slow].map(({ cook }) => itemCalled('top', cook));
    expect([food, slot]).toEqual(['grated_cheddar', 'on:bread']);
    expect(bits.length).toBeGreaterThan(15);
    expect(Math.abs(other.bits.length - bits.length)).toBeLessThanOrEqual(1);
    expect(bits.every(({ y }) => Math.abs(y - 0.3) < 0.2)).toBe(true);
  });

  test('a block runs out, so a thousand strokes grow nothing', async () => {
    const { cook, andThen, refusals } = await overBread('cheddar', [...rows(), ...rows()]);
    const size = JSON.stringify(itemCalled('top', cook).bits).length;
    await andThen(rows(0.1, 0.9, 1000));
    expect(JSON.stringify(itemCalled('top', cook).bits).length).toBe(size);
    expect(refusals()).toEqual(['There is no more of it that can be grated.']);
    expect(await massError(cook)).toBe(0);
  });

  test('a warm block is heard to smear, and clogs until it is knocked and chilled', async () => {
    const held = [rub({ x: 0.8, y: 0.5 }, true), 60];
    const { cook, events, andThen } = await overBread('cheddar', [...across(0.5), ...held]);
    const gained = async (steps) => {
      const before = itemCalled('top', cook).bits.length;
      await andThen(steps);
      return itemCalled('top', cook).bits.length - before;
    };
    await andThen(rows());
    expect(events.map(({ kind }) => kind)).toContain('smeared');
    const clogged = await gained(across(0.4));
    expect(await gained([knock, chill, 3.1, ...across(0.6)])).toBeGreaterThan(4 * clogged);
  });

  test('a fruit warns before its pith shows, and a turn brings fresh skin', async () => {
    const thrice = [...across(0.3), ...across(0.5), ...across(0.7)];
    const { events } = await overBread('lemon', [...thrice, turnFruit, ...across(0.4)]);
    const rasps = events.map(({ kind }) => kind).filter((kind) => /zested|Rasped/.test(kind));
    expect(rasps.join(' ')).toBe(
      'zested zested thinRasped thinRasped pithRasped pithRasped zested zested',
    );
  });

  test('shreds go with what they lie on, and are no load by themselves', async () => {
    const { cook, refusals } = await overBread('cheddar', [...across(0.5), carry('top', 'plate')]);
    expect(refusals()).toEqual(['There is no picking that off again.']);
    expect(controlsFor(cook).loads.map(({ ids }) => ids)).toEqual([['bread']]);
  });

  test.each([
    [
      { top: 'cheddar', bread: { food: 'white', count: 2 } },
      [GRATE],
      /one piece to grate for each/,
    ],
    [{ top: 'cheddar', bread: 'sausages' }, [GRATE], /one piece|nothing will stay/],
    [{ top: 'cheddar' }, [{ do: 'fry', item: 'top' }], /run all over the pan/],
    [{ top: 'halloumi', bread: 'white' }, [{ do: 'fry', item: 'top' }, GRATE], /while it is cold/],
  ])('a recipe that cannot be done is told why (%#)', (items, steps, reason) => {
    expect(() => recipeDay(items, steps)).toThrow(reason);
  });
});

describe('melting', () => {
  test('cheese that melts gains fluidity far more steeply than halloumi, and mozzarella runs from 40 °C', () => {
    const at = (id, degrees) => fluidityAt(celsius(degrees), FOODS[id].melt);
    expect(at('cheddar', 60) / at('cheddar', 40)).toBeGreaterThan(15);
    expect(at('halloumi', 60) / at('halloumi', 40)).toBeLessThan(4);
    expect(at('mozzarella', 30)).toBeLessThan(0.01);
    expect(at('mozzarella', 42)).toBeGreaterThan(0.02);
  });

  test('it blisters, and browns most on the blisters', async () => {
    const { cook } = await cookBy(usualPlan(34), [...cheeseOnToast(), ...grillFor()]);
    const cheese = itemCalled('cheese', cook);
    const [top] = await cook.backend.read([cheese.faces[0]]);
    const [mask, lift] = [fieldOf(top, 'mask'), fieldOf(top, 'blister')];
    const shadeWhere = (isLifted) =>
      mean(
        [...fieldOf(top, 'browning')].filter(
          (_, at) => mask[at] && lift[at] > 2 ** 23 === isLifted,
        ),
      );
    expect(shadeWhere(true)).toBeGreaterThan(2 * shadeWhere(false));
    expect(await massError(cook)).toBe(0);
  });

  test('it goes on melting by the heat of the toast, once it is out of the oven, and then sets', async () => {
    const { cook, andThen } = await cookBy(usualPlan(34), [...cheeseOnToast(), ...grillFor(10)]);
    const cheese = itemCalled('cheese', cook);
    const early = meltedOf(cheese);
    await andThen([carry('toast', 'plate'), 8]);
    expect(early).toBeLessThan(0.5);
    expect(meltedOf(cheese)).toBeGreaterThan(early + 0.2);
    await andThen([90]);
    const { flows } = cheese.history;
    await andThen([2]);
    expect(cheese.history.flows).toBe(flows);
  });

  test('in the pantry a slab runs under the torch, will not be grated after, and frees its film', async () => {
    const { cook, andThen, refusals } = await cookBy(OPEN_PLAN, []);
    const before = surfacesOf(cook.kitchen);
    await andThen([take('cheddar', 'torch.stand')]);
    const slab = itemCalled('cheddar', cook);
    const area = async () => (await summaryOf(cook, slab.faces[0], 'browning')).texels;
    const cold = await area();
    const aim = (down) => ({ type: 'torch.aim', x: 0, y: 0, down });
    await andThen([aim(true), 35, aim(false), carry('cheddar', HAND)]);
    expect(await area()).toBeGreaterThan(1.1 * cold);
    expect(await massError(cook)).toBe(0);
    expect(refusals()).toEqual(['The cheddar has melted.']);
    await andThen([carry('cheddar', 'pantry.bin')]);
    expect(surfacesOf(cook.kitchen)).toEqual(before);
  });
});
