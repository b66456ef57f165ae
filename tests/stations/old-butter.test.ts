import { expect, test } from 'vitest';

import { botFor } from '../../src/bots/bots.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { mirror } from '../support/backends.ts';
import { planFor, serve } from '../support/cooking.ts';
import { butter, dial, hobDay, putIn, sides, takeOut, wipe } from '../support/hob.ts';
import { morningWith, orderOf, takeUp, workAt } from '../support/mornings.ts';

const RASHER = orderOf('fry', 'bacon');
const BURNT = [dial(7), butter, 17];

async function criteriaOf(day, steps) {
  const { cook } = await workAt(day, [...steps, putIn, sides(3), takeOut, serve]);
  const { result } = await cook.outcome();
  return (result.plates?.[0] ?? result).criteria.map(({ key }) => key);
}

test('a wipe takes the butter and leaves the heat, as the prompt asks', async () => {
  const { kitchen, prompt, andThen } = await workAt(morningWith([RASHER]), BURNT);
  const { hob } = kitchen.stations;
  const { level } = hob;
  expect(prompt().does).toBe('wipe');
  await andThen([wipe, 0.1]);
  expect(hob.butter).toBeNull();
  expect(hob.level).toBeCloseTo(level, 0);
  expect(hob.cues.smoke).toBe(0);
});

test('only an empty pan is wiped, and only in a morning', async () => {
  const full = await workAt(morningWith([RASHER]), [butter, putIn, wipe]);
  expect(full.refusals()).toEqual(['Take the food out first.']);
  const day = await workAt(hobDay(16, {}), [butter, wipe]);
  expect(day.refusals()).toEqual(['There is no cloth out today.']);
  expect(day.button('wipe')).toBeUndefined();
});

test('food that lay in burnt butter is marked for it, in a morning', async () => {
  expect(await criteriaOf(morningWith([RASHER]), BURNT)).toContain('bench.burntButter');
  expect(await criteriaOf(morningWith([RASHER]), [...BURNT, wipe])).not.toContain(
    'bench.burntButter',
  );
  expect(await criteriaOf(hobDay(16, {}), BURNT)).not.toContain('bench.burntButter');
});

test("the hob does not offer another ticket's food", async () => {
  const day = morningWith([RASHER, RASHER, orderOf('toast', 'white')]);
  const { slots, button, item, andThen } = await workAt(day, [
    dial(7),
    5,
    putIn,
    1,
    takeOut,
    takeUp(3),
  ]);
  expect(button('food').whyNot).toBe('There is nothing to put in.');
  await andThen([...putIn, { type: 'hob.poke' }]);
  expect(slots()).toEqual({ '1/a': 'pass.1', '2/a': 'hob.board' });
  expect(item('1/a').pokeTick).toBeNull();
  await andThen([takeUp(2), ...putIn, 1, ...takeOut, takeUp(1), ...putIn]);
  expect(slots()).toEqual({ '1/a': 'hob.pan', '2/a': 'pass.2' });
});

test('the careful cook leaves no butter for the rasher that follows a steak', async () => {
  const plan = planFor(morningWith([orderOf('fry', 'sirloin', { basted: true }), RASHER]));
  const careful = botFor(plan, 'careful');
  const stages = new Set();
  const player = (tick, percept, scene) => {
    const { items, stations } = scene.kitchen;
    if (items.some(({ id, slot }) => id === '2/a' && slot === 'hob.pan'))
      stages.add(stations.hob.butter?.stage);
    return careful(tick, percept, scene);
  };
  const cook = new CookRun(plan, mirror(), { player });
  await runUntil(cook, secondsToTicks(120));
  expect([...stages]).toEqual([undefined]);
  expect(cook.kitchen.rail.alarmed).toEqual([]);
});
