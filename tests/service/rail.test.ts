import { expect, test } from 'vitest';

import { loadAt, optionsFor } from '../../src/game/carrying.ts';
import { controlsFor } from '../../src/game/controls.ts';
import { meanKelvin } from '../../src/sim/items/inside.ts';
import { itemCalled } from '../../src/sim/items/item.ts';
import { openTickets, queueLength } from '../../src/sim/service/rail.ts';
import { surfacesOf } from '../../src/sim/surfaces.ts';
import { carry, cookBy, load, planFor, serve, toastFor } from '../support/cooking.ts';
import { DRY_TOAST, goldenToast, morningDay, RASHER, takeUp } from '../support/mornings.ts';

const cookMorning = (tickets, steps, more) => cookBy(planFor(morningDay(tickets, more)), steps);
const slotOf = (id, cook) => itemCalled(id, cook).slot;
const lever = (down) => ({ type: 'toaster.lever', down });

test('a ticket and its food come at their time, and a fifth waits at the door for a place', async () => {
  const tickets = [0, 0, 0, 2, 2].map((at) => ({ ...RASHER, at }));
  const { cook, andThen } = await cookMorning(tickets, [1]);
  expect([openTickets(cook), cook.kitchen.items.length]).toEqual([[0, 1, 2], 3]);
  await andThen([2]);
  expect([openTickets(cook), queueLength(cook)]).toEqual([[0, 1, 2, 3], 1]);
  await andThen([takeUp(2), serve, 1.5]);
  expect(cook.kitchen.rail.places).toEqual([0, 4, 2, 3]);
  expect(itemCalled('2/rasher', cook)).toBeUndefined();
});

test('toast pops onto the plate of its own ticket, and plates change places with no loss of heat', async () => {
  const { cook, andThen } = await cookMorning(
    [DRY_TOAST, DRY_TOAST],
    [0.1, load('white'), lever(true), 10, takeUp(2), lever(false), 1.1],
  );
  const untouched = await cookMorning(
    [DRY_TOAST, DRY_TOAST],
    [0.1, load('white'), lever(true), 10, lever(false), 1.1],
  );
  expect(slotOf('1/toast', cook)).toBe('pass.1');
  await andThen([takeUp(1), 1]);
  await untouched.andThen([takeUp(1), 1]);
  expect(slotOf('1/toast', cook)).toBe('plate');
  expect(itemCalled('1/toast', cook).inside).toEqual(itemCalled('1/toast', untouched.cook).inside);
});

test('bread is taken for the ticket in hand, and one ticket’s food goes on no other’s', async () => {
  const { cook, refusals } = await cookMorning(
    [DRY_TOAST, RASHER],
    [
      goldenToast,
      takeUp(2),
      load('white'),
      carry('2/rasher', 'on:1/toast'),
      carry('2/rasher', 'pass.1'),
      takeUp(3),
    ],
  );
  expect(refusals()).toEqual([
    'The ticket in hand has no bread on it.',
    'That is for another ticket.',
    'That is for another ticket.',
    'That ticket is not on the rail.',
  ]);
  const labels = optionsFor(loadAt(controlsFor(cook).loads, 'item:2/rasher'), cook).map(
    ({ label }) => label,
  );
  expect(labels.filter((label) => /plate|toast$/.test(label))).toEqual(['On the plate']);
});

test('the bell sends out the ticket in hand while another’s food goes on cooking', async () => {
  const { cook, refusals } = await cookMorning(
    [DRY_TOAST, DRY_TOAST],
    [goldenToast, takeUp(2), load('white'), lever(true), serve, takeUp(1), serve, 3],
  );
  expect(refusals()).toEqual(['There is a slice in the toaster.']);
  expect([cook.over, cook.kitchen.rail.inHand, slotOf('2/toast', cook)]).toEqual([
    false,
    1,
    'toaster.slot',
  ]);
  expect((await cook.plates.all()).map(({ result }) => result.grade)).toEqual(['S']);
});

test('the toaster and the pan keep their heat, and the pan its butter, for the next order', async () => {
  const heated = [
    0.1,
    { type: 'hob.dial', level: 5 },
    { type: 'hob.butter' },
    goldenToast,
    serve,
    1.5,
  ];
  const { cook, andThen } = await cookMorning([DRY_TOAST, DRY_TOAST, RASHER], heated);
  expect(cook.kitchen.stations.hob.level).toBeGreaterThan(4);
  expect(cook.kitchen.stations.hob.butter.dose).toBeGreaterThan(30);
  await andThen([load('white'), toastFor(13.3), serve, 0.1]);
  const [first, second] = (await cook.plates.all()).map(({ result }) =>
    Number(result.criteria.find(({ key }) => key === 'toast.colour').measured),
  );
  expect(second).toBeGreaterThan(first + 0.03);
});

test('a customer warns three times and then leaves, taking every surface of theirs', async () => {
  const tickets = [
    { ...DRY_TOAST, patience: 20 },
    { ...DRY_TOAST, patience: 600 },
  ];
  const { cook, events, andThen } = await cookMorning(tickets, [0.1]);
  const bare = surfacesOf(cook.kitchen);
  await andThen([load('white'), 42]);
  expect(events.map(({ kind }) => kind).filter((kind) => /customer|walked/.test(kind))).toEqual([
    'customer.expectant',
    'customer.restless',
    'customer.cross',
    'customer.leaving',
    'walkedOut',
  ]);
  expect([surfacesOf(cook.kitchen), cook.kitchen.rail.inHand]).toEqual([bare, 1]);
});

test('a morning that nobody cooks ends by itself, with those at the door gone too', async () => {
  const tickets = [40, 40, 40, 40, 20].map((patience) => ({ ...RASHER, patience }));
  const { cook } = await cookMorning(tickets, [200]);
  const { result } = await cook.outcome();
  expect(result).toMatchObject({ score: 0, ticks: 80 * 60 + 1 });
  expect(result.plates.map(({ served }) => served)).toEqual(Array(5).fill(false));
});

test('a warming drawer keeps a waiting plate hot, and browns nothing', async () => {
  const left = async (fittings) => {
    const { cook } = await cookMorning([DRY_TOAST, DRY_TOAST], [goldenToast, takeUp(2), 40], {
      fittings,
    });
    return itemCalled('1/toast', cook);
  };
  const [bare, kept] = [await left([]), await left(['warming_drawer'])];
  expect(meanKelvin(bare.inside)).toBeLessThan(273 + 35);
  expect(meanKelvin(kept.inside)).toBeGreaterThan(273 + 55);
  expect(kept.doneness).toEqual(bare.doneness);
});

test('no button moves as tickets come and go', async () => {
  const { cook, andThen } = await cookMorning([DRY_TOAST, { ...RASHER, at: 5 }], [0.1]);
  const cells = () => {
    const { own, shared } = controlsFor(cook).buttons;
    return [...own, ...shared].map(({ id, place = id }) => place);
  };
  const first = cells();
  for (const steps of [[goldenToast], [takeUp(2)], [takeUp(1), serve, 2]]) {
    await andThen(steps);
    expect(cells()).toEqual(first);
  }
});
