import { expect, test } from 'vitest';

import { optionsFor } from '../../src/game/carrying.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { beginGesture } from '../../src/input/gestures.ts';
import { whyNotCarry } from '../../src/sim/items/handling.ts';
import { slotsIn } from '../../src/sim/items/slot.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { loadWords } from '../support/words.ts';
import { carry, load } from '../support/cooking.ts';
import { EVERY_STOVE, recipeDay } from '../support/recipes.ts';
import { playerOn } from './player.ts';

const labelsOf = ({ carrier }) => carrier.carrying.options.map(({ label }) => label);
const slotOf = ({ items }, id) => items.find((item) => item.id === id).slot;

function chooseByDigit(player, words) {
  const index = labelsOf(player).findIndex((label) => words.test(label));
  expect(index, `${words} among ${labelsOf(player)}`).not.toBe(-1);
  player.press(String(index + 1), false);
}

/** A flat scene: a floor fills the first 100 pixels each way. */
function flatScene(hotspot) {
  return {
    pick: () => hotspot,
    pickSlot: () => null,
    pointOnFloor: (_, { x, y }) => ({ x: x / 100, y: y / 100 }),
  };
}

test('the strip offers every slot but the item’s own, each with the rules’ refusal', async () => {
  const { cook, kitchen } = await playerOn(28, [load('white')]);
  for (const item of kitchen.items) {
    const one = controlsFor(cook).loads.findLast(({ ids }) => ids[0] === item.id);
    const offered = optionsFor(one, cook).filter(({ slot }) => slot);
    const others = [...slotsIn(cook).keys()].filter(
      (id) => ![item.slot, `on:${item.id}`].includes(id),
    );
    expect(offered.map(({ slot, refusal }) => [slot, refusal])).toEqual(
      others.map((slot) => [slot, whyNotCarry(item, slot, cook)]),
    );
  }
});

test('a slot that would not hold it says why, and Escape leaves it where it is', async () => {
  const { player, kitchen, tick, refusals } = await playerOn(29);
  const start = slotOf(kitchen, 'rasher');
  player.press('n', false);
  player.press('enter', false);
  const index = player.carrier.carrying.options.findIndex(({ slot }) =>
    slot?.startsWith('toaster'),
  );
  const { refusal } = player.carrier.carrying.options[index];
  player.press(String(index + 1), false);
  await tick(1);
  expect(refusals()).toEqual([refusal]);

  for (const key of ['n', 'enter', 'arrowright', 'escape']) player.press(key, false);
  await tick(1);
  expect([player.carrier.carrying, slotOf(kitchen, 'rasher')]).toEqual([null, start]);
});

test('all of a portion is carried at once, and is flipped and poked on the plate', async () => {
  const { player, kitchen, tick } = await playerOn(24);
  for (const words of [/plate/, /Flip/, /Poke/]) {
    player.press('n', false);
    chooseByDigit(player, /× 3/);
    chooseByDigit(player, words);
    await tick(60);
  }
  expect(
    kitchen.items.map(({ slot, flipped, pokeTick }) => [slot, flipped, pokeTick !== null]),
  ).toEqual(Array(3).fill(['plate', true, true]));
});

test('a drag slides food over its floor, lifts it beyond the rim, and drops it on the strip', async () => {
  const { player, kitchen, tick } = await playerOn(24, [
    { type: 'grill.side', piece: null, side: 'left' },
    1,
  ]);
  const [item] = kitchen.items;
  const scene = flatScene(`item:${item.id}`);
  const { x } = item.at;
  const gesture = beginGesture(player, scene, 1, { x: 40, y: 50 });
  gesture.move({ x: 75, y: 50 });
  await tick(1);
  expect([item.at.x > x + 0.2, player.carrier.carrying]).toEqual([true, null]);

  gesture.move({ x: 150, y: 150 });
  gesture.move({ x: 100 * labelsOf(player).indexOf('On the plate'), y: 250 });
  gesture.end(true);
  await tick(1);
  expect([item.slot, player.carrier.carrying]).toEqual(['plate', null]);
});

test('a drag that is lost, or let go over nothing, moves nothing', async () => {
  const { player, cook, tick } = await playerOn(29);
  for (const [end, released] of [
    [{ x: 0, y: 250 }, false],
    [{ x: 150, y: 150 }, true],
  ]) {
    const gesture = beginGesture(player, flatScene('stock:white'), 1, { x: 50, y: 50 });
    gesture.move(end);
    expect(player.carrier.carrying.load.food).toBe('white');
    gesture.end(released);
    await tick(1);
    expect([player.carrier.carrying, cook.commands]).toEqual([null, []]);
  }
});

test('the cursor starts on what the prompt asks for', async () => {
  const day = recipeDay({ toast: 'white', rasher: 'bacon' }, [
    { do: 'place', item: 'rasher', on: 'toast' },
  ]);
  const { player, cook, kitchen, tick } = await playerOn(day, [carry('toast', 'plate')]);
  await loadWords(cook.setup);
  player.carrier.suggestion = promptFor(cook);
  expect(promptFor(cook).text).toMatch(/^Put the \w+ on the \w+$/);
  for (const key of ['n', 'enter', 'enter']) player.press(key, false);
  await tick(70);
  expect([slotOf(kitchen, 'rasher'), promptFor(cook).hotspot]).toEqual(['on:toast', 'bell']);
});

test('day 1 has no button for carrying, and none for the plate', async () => {
  const { cook } = await playerOn(1, [load('white'), carry('toast', 'plate')]);
  const { showsPickUp, actions } = controlsFor(cook);
  expect([showsPickUp, actions.filter(({ id }) => id.startsWith('look:'))]).toEqual([false, []]);
});

const optionsOf = (cook, label) =>
  optionsFor(
    controlsFor(cook).loads.find((each) => each.label === label),
    cook,
  );

test('the strip says how many there is room for, and numbers foods that share a noun', async () => {
  const items = { t: 'white', u: 'rye', meat: 'sausages', rasher: 'bacon' };
  const steps = [
    { do: 'fry', item: 'meat' },
    { do: 'place', item: 't', on: 'u' },
    { do: 'fry', item: 'rasher' },
  ];
  const { cook, andThen, refusals } = await playerOn(recipeDay(items, steps), [
    carry('rasher', 'on:u'),
  ]);
  const { label, commands } = optionsOf(cook, 'Sausages × 3').find(({ slot }) => slot === 'on:u');
  expect(label).toMatch(/^On the bread 2 \(room for [12]\)$/);
  await andThen(commands);
  expect([commands.length, refusals()]).toEqual([Number(label.at(-2)), []]);
});

test('a long strip leaves out the places that would never take the load', async () => {
  const day = EVERY_STOVE;
  const { cook } = await playerOn(day, [load('white')]);
  expect(optionsOf(cook, 'Sausage 3').filter(({ refusal }) => refusal)).toEqual([]);
});

test('a stack in the pan dims the button that would flip it', async () => {
  const stack = [load('white'), carry('toast', 'hob.pan'), carry('rasher', 'on:toast')];
  const { cook } = await playerOn(29, [...stack, { type: 'look', station: 'hob' }]);
  expect(controlsFor(cook).buttons.own.find(({ id }) => id === 'flip').whyNot).toMatch(
    /something on/,
  );
});
