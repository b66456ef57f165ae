// The bar and the strip in a kitchen that has every station.
import { expect, test } from 'vitest';

import { RAW_FOODS } from '../../src/content/catalogue.ts';
import { OPEN_DAY } from '../../src/content/days.ts';
import { holdsRail, perPageOf } from '../../src/game/bar.ts';
import { loadAt, optionsFor } from '../../src/game/carrying.ts';
import { actionAt, controlsFor } from '../../src/game/controls.ts';
import { promptFor, STATION_PROMPTS } from '../../src/prompts/prompts.ts';
import { isTop } from '../../src/sim/items/slot.ts';
import { carry, toastFor } from '../support/cooking.ts';
import { take } from '../support/pantry.ts';
import { controlsEverywhere, ROOMS } from './bar-watcher.ts';
import { playerOn } from './player.ts';

test('every raw food can be clicked, and has a digit on one shelf', async () => {
  const { cook, player, tick } = await playerOn(OPEN_DAY);
  const foods = RAW_FOODS.map(({ id }) => id);
  for (const food of foods)
    expect(actionAt(controlsFor(cook), `stock:${food}`).command).toMatchObject({ food });
  const byDigit = [];
  do {
    const digits = controlsFor(cook).actions.filter(({ key }) => /^[1-9]$/.test(key));
    byDigit.push(...digits.map(({ command }) => command.food));
    player.press('arrowdown', false);
    await tick(1);
  } while (cook.kitchen.stations.pantry.shelf > 0);
  expect(byDigit).toHaveLength(foods.length);
  expect(new Set(byDigit)).toEqual(new Set(foods));
});

test('the stations are a rail of their own on a desktop, in the same order at each', async () => {
  const { cook } = await playerOn(OPEN_DAY);
  const rails = controlsEverywhere(cook).map(({ buttons }) => buttons.ways.map(({ id }) => id));
  expect(new Set(rails.map(String)).size).toBe(1);
  expect([rails[0].length, rails[0][0], rails[0].at(-1)]).toEqual([
    rails.length,
    'look:pantry',
    'look:plate',
  ]);
  expect(ROOMS.map((room) => holdsRail(rails.length, room))).toEqual([true, false, false, false]);
});

test('each place keeps its cell whatever is carried, and a phone shows the plate on the first page', async () => {
  const { cook } = await playerOn(OPEN_DAY, [...take('egg'), ...take('rye', 'plate')]);
  const { loads } = controlsFor(cook);
  const strips = ['item:egg', 'item:rye', 'stock:bacon'].map((hotspot) =>
    optionsFor(loadAt(loads, hotspot), cook),
  );
  const places = strips.map((options) =>
    options.flatMap(({ slot }) => (slot && !isTop(slot) ? slot : [])),
  );
  expect(places).toEqual([places[0], places[0], places[0]]);
  expect(places[0].indexOf('plate')).toBeLessThan(perPageOf(strips[0].length, ROOMS[1]));
  expect(new Set(strips[0].map(({ label }) => label)).size).toBe(strips[0].length);
});

test('the prompts lead the first food to the plate, and stop at the second', async () => {
  const { cook, andThen } = await playerOn(OPEN_DAY);
  await STATION_PROMPTS.load(cook.setup);
  const said = [promptFor(cook)?.text];
  for (const steps of [
    take('white'),
    [carry('white', 'toaster.slot'), 1],
    toastFor(8),
    take('egg'),
  ]) {
    await andThen(steps);
    said.push(promptFor(cook)?.text);
  }
  expect(said).toEqual([
    expect.stringMatching(/^Take/),
    'Pick up the bread, and choose a place for it',
    undefined,
    expect.stringMatching(/bell/),
    undefined,
  ]);
});
