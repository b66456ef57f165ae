import { describe, expect, test } from 'vitest';

import { controlsFor } from '../../src/game/controls.ts';
import { DoublePresses } from '../../src/input/double-presses.ts';
import { beginGesture } from '../../src/input/gestures.ts';
import { carry, load, toastFor } from '../support/cooking.ts';
import { playerOn } from './player.ts';

const TOASTED = [load('white'), toastFor(1)];
const look = (station) => ({ type: 'look', station });

function click(player, hotspot) {
  const scene = { pick: () => hotspot, pointOn: () => null, pointOnFloor: () => null };
  beginGesture(player, scene, 1, { x: 0, y: 0 })?.end(true);
}

describe('what cannot be undone', () => {
  test.each([
    ['the loaf, with toast made', 1, TOASTED, 'stock:rye', /bins the slice/],
    ['the bell, with the sugar raw', 23, [], 'bell', /Yet to be torched/],
    ['the bell, with the toast dry', 4, TOASTED, 'bell', /Yet to be spread/],
    ['the butter, with some in the pan', 16, [{ type: 'hob.butter' }], 'butter', /throws out/],
    [
      'the other pan, with this one hot',
      18,
      [{ type: 'hob.swap', vessel: 'cast_iron' }, { type: 'hob.dial', level: 8 }, 1],
      'vessel:thin_aluminium',
      /cold pan/,
    ],
    [
      'the glass, while it times an egg',
      21,
      [{ type: 'hob.food', inside: true }, { type: 'hob.glass' }, 1],
      'glass',
      /afresh/,
    ],
    ['the spray, on the coals', 27, [], 'spray', /damps/],
  ])(
    '%s: asks, is deaf to a double click, and then obeys',
    async (_, day, steps, hotspot, words) => {
      const { player, cook, said, tick } = await playerOn(day, steps);
      const before = cook.commands.length;
      for (const ticks of [10, 10, 40]) {
        click(player, hotspot);
        await tick(ticks);
        expect([said.value, cook.commands.length]).toEqual([expect.stringMatching(words), before]);
      }
      click(player, hotspot);
      await tick(7);
      expect([said.value, cook.commands.length]).toEqual(['', before + 1]);
    },
  );

  test('a question that has been left unanswered is asked again', async () => {
    const { player, kitchen, tick } = await playerOn(1, TOASTED);
    for (const _ of [1, 2]) {
      player.press('3', false);
      await tick(300);
    }
    expect(kitchen.items.map(({ food }) => food)).toEqual(['white']);
  });

  test('bread that nothing has been done to is changed at once', async () => {
    const { player, kitchen, tick } = await playerOn(1, [load('white')]);
    player.press('3', false);
    await tick(1);
    expect(kitchen.items.map(({ food }) => food)).toEqual(['rye']);
  });

  test('raw tomatoes have no button onto the toast, the strip asks, and they can be carried back', async () => {
    const steps = [load('sourdough'), toastFor(1), look('oven')];
    const { player, cook, kitchen, said, tick, andThen, refusals } = await playerOn(14, steps);
    const tomatoes = kitchen.items.find(({ food }) => food === 'tomatoes');
    const tray = tomatoes.slot;
    const choose = async () => {
      player.carrier.choose(
        player.carrier.carrying.options.find(({ slot }) => slot === 'on:toast'),
      );
      await tick(40);
    };
    player.press('b', false);
    await tick(1);
    expect([said.value, tomatoes.slot]).toEqual(['That has yet to be roasted.', tray]);

    player.carrier.lift(controlsFor(cook).loads.find(({ food }) => food === 'tomatoes'));
    await choose();
    expect([said.value, tomatoes.slot]).toEqual([
      expect.stringMatching(/roasted. Press again/),
      tray,
    ]);
    await choose();
    expect(tomatoes.slot).toBe('on:toast');
    await andThen([carry(tomatoes.id, tray)]);
    expect([tomatoes.slot, refusals()]).toEqual([tray, []]);
  });

  test('a fresh slice from the strip asks as the loaf does', async () => {
    const { player, cook, said, kitchen, tick } = await playerOn(29, TOASTED);
    player.carrier.lift(controlsFor(cook).loads.find(({ ids }) => ids.length === 0));
    player.carrier.choose(player.carrier.carrying.options.find(({ slot }) => slot === 'plate'));
    await tick(1);
    expect([said.value, kitchen.taken]).toEqual([expect.stringMatching(/bins the slice/), 1]);
  });
});

test('a refusal stays while it is true, and goes when it is not', async () => {
  const { player, cook, said, tick } = await playerOn(1, [load('white')]);
  player.press(' ', false);
  cook.send({ type: 'serve' });
  await tick(60);
  expect(said.value).toBe('There is a slice in the toaster.');
  player.press(' ', false);
  await tick(7);
  expect(said.value).toBe('');
});

describe('the second of two presses', () => {
  const first = { by: 'mouse', aim: ['Serve'], at: { x: 100, y: 100 } };
  const replaced = { ...first, aim: ['Next day'] };
  const held = { by: 'Enter', aim: ['Buy'] };

  test.each([
    ['on what has replaced the first', first, replaced, 200, false],
    [
      'by a finger that strays',
      { ...first, by: 'touch' },
      { ...replaced, by: 'touch', at: { x: 115, y: 110 } },
      200,
      false,
    ],
    [
      'of a key that is still held',
      held,
      { ...held, aim: ['Put away'], repeat: true },
      3000,
      false,
    ],
    ['on the same thing', first, first, 80, true],
    ['of a held key on the same thing', held, { ...held, repeat: true }, 30, true],
    ['on its neighbour', first, { ...replaced, at: { x: 140, y: 100 } }, 200, true],
    ['after a look', first, replaced, 500, true],
    ['by another key', held, { by: 'n', aim: [] }, 50, true],
  ])('%s', (_, one, two, ms, isObeyed) => {
    const presses = new DoublePresses();
    expect([presses.admits(one, 1000), presses.admits(two, 1000 + ms)]).toEqual([true, isObeyed]);
  });

  test('does not keep an impatient player waiting', () => {
    const presses = new DoublePresses();
    presses.admits(first, 0);
    expect([200, 400, 600].map((ms) => presses.admits(replaced, ms))).toEqual([false, false, true]);
  });
});

describe('with the knife in hand, a stroke never bins the toast', () => {
  const AT_THE_KNIFE = [load('wholemeal'), toastFor(1), look('knife'), 0.5];
  const sceneOf = (hotspot) => ({
    pick: () => hotspot,
    pickSlot: () => 'plate',
    pointOn: ({ x, y }) => ({ x: x / 100, y: y / 100 }),
    pointOnFloor: () => null,
  });

  test.each([
    ['that starts on the loaf', 'stock:rye', false],
    ['on the plate, with a new slice picked up', 'slot:plate', true],
  ])('%s', async (_, hotspot, isLifted) => {
    const { player, cook, kitchen, tick } = await playerOn(9, AT_THE_KNIFE);
    if (isLifted) player.carrier.lift(controlsFor(cook).loads.find(({ food }) => food === 'rye'));
    for (const x of [40, 60, 80]) {
      const gesture = beginGesture(player, sceneOf(hotspot), 1, { x: -30, y: 50 });
      gesture?.move({ x, y: 50 });
      gesture?.end(true);
      await tick(40);
    }
    expect([kitchen.items[0].food, kitchen.stations.knife.strokes]).toEqual(['wholemeal', 3]);
  });
});
