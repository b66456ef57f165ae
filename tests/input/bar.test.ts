// The careful cook's bar is watched in every-day.test.ts.
import { expect, test } from 'vitest';

import { randomStream } from '../../src/engine/math/random.ts';
import { placeOf } from '../../src/game/bar.ts';
import { optionsFor } from '../../src/game/carrying.ts';
import { controlsFor, turnDial } from '../../src/game/controls.ts';
import { dayNumbered } from '../../src/game/days.ts';
import { cookBy, planFor } from '../support/cooking.ts';
import { EVERY_STOVE } from '../support/recipes.ts';
import { barIn, barWatcher, controlsEverywhere, ROOMS } from './bar-watcher.ts';
import { playerOn } from './player.ts';

const PRESSES = 30;
const CALENDAR = Array.from({ length: 30 }, (_, index) => dayNumbered(index + 1));

function anyPress(cook, random) {
  const { actions, dial, loads } = controlsFor(cook);
  const load = loads.length > 0 && random.between(0, 1) < 0.2 && random.pick(loads);
  const choices = load
    ? optionsFor(load, cook).map(({ commands }) => commands)
    : actions.filter(({ id }) => id !== 'serve').map(({ command }) => [command]);
  return random.pick([...choices, dial ? [turnDial(dial, random.between(0, 10))] : []]);
}

test.each([...CALENDAR, EVERY_STOVE])('no button moves in a random cook of $title', async (day) => {
  const { cook, andThen } = await cookBy(planFor(day), []);
  const [watch, random] = [barWatcher(), randomStream(day.number, 'presses')];
  const faults = watch(cook);
  for (let press = 0; press < PRESSES; press++) {
    await andThen([anyPress(cook, random), random.pick([0.05, 0.05, 0.6])]);
    faults.push(...watch(cook));
  }
  expect([...new Set(faults)]).toEqual([]);
});

test('the bar is one row on a desktop, and a phone folds away only spare buttons', async () => {
  const [desktop, phone] = ROOMS;
  for (const day of CALENDAR) {
    const { cook } = await cookBy(planFor(day), []);
    for (const controls of controlsEverywhere(cook)) {
      const [shown, ...others] = barIn(controls, phone).pages;
      const folded = others.flat().filter((each) => !shown.includes(each));
      expect(folded.filter((each) => each && !each.spare).map(placeOf), day.title).toEqual([]);
      expect(barIn(controls, desktop).rows, day.title).toBe(1);
    }
  }
});

test('a dimmed button and its key each say why and send nothing, and the reason goes when it is lit', async () => {
  const { player, cook, said, tick } = await playerOn(13);
  const tray = controlsFor(cook).buttons.own.find(({ id }) => id === 'tray');
  expect(controlsFor(cook).actions.map(({ id }) => id)).not.toContain('tray');
  for (const press of [() => player.act(tray), () => player.press(tray.key, false)]) {
    said.value = '';
    press();
    await tick(12);
    expect([said.value, cook.commands]).toEqual(['The oven door is shut.', []]);
  }
  player.press(' ', false);
  await tick(7);
  expect(said.value).toBe('');
});
