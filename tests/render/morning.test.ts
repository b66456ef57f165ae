import { Group, Vector3 } from 'three/webgpu';
import * as v from 'valibot';
import { expect, test } from 'vitest';

import { DaySchema } from '../../src/formats/day.ts';
import { actionAt } from '../../src/game/controls.ts';
import { runUntilObeyed } from '../../src/game/pacing.ts';
import { fitShot } from '../../src/render/camera/framing.ts';
import { ItemView } from '../../src/render/items/item-view.ts';
import { mostAtOnce } from '../../src/render/items/kits.ts';
import { MIDDLE } from '../../src/render/items/spots.ts';
import { mostCourses, Whereabouts } from '../../src/render/items/whereabouts.ts';
import { layOut } from '../../src/render/layout.ts';
import { foodOf } from '../../src/sim/items/item.ts';
import { LEAVING_TICKS } from '../../src/sim/service/rail.ts';
import { PlateJourney, SWAP_SECONDS } from '../../src/stations/pass/present/view/journeys.ts';
import { waitingPlateHotspot, WORKINGS } from '../../src/stations/pass/workings.ts';
import { carry, cookBy, planFor } from '../support/cooking.ts';

const FRY = { do: 'fry', item: 'rasher' };
const RASHER = { items: { rasher: 'bacon' }, steps: [FRY] };
const EGG_AND_BACON = {
  items: { rasher: 'bacon', egg: 'egg' },
  steps: [FRY, { do: 'crack', item: 'egg' }, { do: 'fry', item: 'egg' }],
};
const MORNING = v.parse(DaySchema, {
  format: 'toastsim-day',
  version: 2,
  title: 'A morning',
  tickets: [RASHER, EGG_AND_BACON, RASHER, EGG_AND_BACON, RASHER, RASHER].map((dish) => ({
    for: 'A potter',
    title: 'Breakfast',
    at: 0,
    patience: 100,
    ...dish,
  })),
});
const WELL = { x: 1, y: 1 };
const WAITING = { foot: new Vector3(4, 0.5, -1), scale: 0.4 };
const FRONT = { foot: new Vector3(2, 0, 2), scale: 1 };

/** The first ticket's rasher is on the plate, and the second's on the pass. */
async function twoPlates() {
  const steps = [0.2, carry('1/rasher', 'plate'), carry('2/rasher', 'pass.2')];
  return (await cookBy(planFor(MORNING), steps)).cook;
}

function whereabouts(scene, isServed) {
  const views = [
    ['plate', { scale: 1 }],
    ['pass.1', { scale: 0.4 }],
    ['pass.2', { scale: 0.4 }],
    ['hob.board', {}],
    ['bowl.side', {}],
  ];
  return new Whereabouts(scene, new Map(views), isServed);
}

function spotsOn(dish, scene, isServed = false) {
  const spots = whereabouts(scene, isServed).spotsOnPlate(WELL, () => ({}), [], dish);
  return Object.fromEntries([...spots].map(([{ id }, spot]) => [id, spot]));
}

test('the plate is laid for the largest ticket, and models are built for a full rail', async () => {
  const { setup } = await twoPlates();
  expect(mostCourses(setup)).toBe(2);
  expect(mostAtOnce('bacon', setup)).toBe(4);
  expect(mostAtOnce('egg', setup)).toBe(2);
  expect(mostAtOnce(setup.portions.find(({ raw }) => raw.id === 'egg').food.id, setup)).toBe(2);
});

test('each plate keeps room for its own ticket alone, and lies the same when taken up', async () => {
  const cook = await twoPlates();
  expect(spotsOn('plate', cook)).toMatchObject({ '1/rasher': { x: 0, z: 0 } });
  const waiting = spotsOn('pass.2', cook);
  expect(Math.hypot(waiting['2/rasher'].x, waiting['2/rasher'].z)).toBeGreaterThan(0.1);
  cook.send({ type: 'ticket', number: 2 });
  await runUntilObeyed(cook);
  expect(spotsOn('plate', cook)).toEqual(waiting);
});

test('the verdict fetches nothing from other plates or stations', async () => {
  const cook = await twoPlates();
  expect(Object.keys(spotsOn('plate', cook, true))).toEqual(['1/rasher']);
  const counted = new Whereabouts(cook, new Map(), true).courses();
  expect(counted.flatMap(({ items }) => items.map(({ id }) => id))).toEqual(['1/rasher']);
});

test('a stack goes with its plate, while the camera is told where it will stop', async () => {
  const cook = await twoPlates();
  const [item] = cook.kitchen.items;
  const view = new ItemView(item, foodOf(item, cook), {}, { root: new Group(), height: 0.1 });
  const borne = { position: new Vector3(3, 1, 0), scale: 0.7 };
  const place = { position: WAITING.foot, width: 1, scale: 0.4, borne };
  view.show(view.layOn(place, { ...MIDDLE, x: 1 }), Infinity);
  expect([view.lie.position.x, view.lie.width]).toEqual([3.7, 0.7]);
  expect([view.rest.position.x, view.rest.width]).toEqual([4.4, 0.4]);
  expect([view.top.position.x, view.top.borne.position.x]).toEqual([4.4, 3.7]);
  expect(view.top.borne.scale).toBeCloseTo(0.7);
});

test('a waiting plate takes up its ticket', async () => {
  const controls = WORKINGS.controls(null, null, await twoPlates(), []);
  expect(actionAt(controls, waitingPlateHotspot(1)).command).toEqual({ type: 'ticket', number: 2 });
});

test('what stands behind the others is not moved, and moves none', () => {
  const knife = { extent: { back: [3.2, 6], front: [3.2, 6] } };
  const pass = { extent: { back: [2.9, 5], front: [2.9, 5] }, isBehind: true };
  const [alone] = layOut([knife], [1.2, 4], true, true);
  expect(layOut([knife, pass], [1.2, 4], true, true)).toEqual([alone, new Vector3()]);
});

function follower() {
  const journey = new PlateJourney(1);
  return (rail, seconds, more = {}) => {
    const whole = { places: [0, 1, null, null], inHand: 0, departures: [], ...rail };
    return journey.follow(
      { rail: whole, isOver: false, tick: 0, seconds, ...more },
      WAITING,
      FRONT,
    );
  };
}

test('a plate that is taken up is seen on its way, clear of the worktop', () => {
  const follow = follower();
  expect(follow({}, Infinity)).toEqual(WAITING);
  const halfWay = follow({ inHand: 1 }, SWAP_SECONDS / 2);
  expect(halfWay.foot.x).toBeCloseTo(3);
  expect(halfWay.foot.y).toBeGreaterThan(WAITING.foot.y);
  expect(follow({ inHand: 1 }, SWAP_SECONDS / 2)).toEqual(FRONT);
});

test('a served plate leaves from in front of the cook, but the last one stays', () => {
  const follow = follower();
  const departures = [{ ticket: 1, tick: 0, isServed: true }];
  follow({ inHand: 1 }, Infinity);
  expect(follow({ inHand: 1, departures }, 1, { isOver: true, tick: 999 })).toEqual(FRONT);
  expect(follow({ departures }, 1).foot).toEqual(FRONT.foot);
  const gone = follow({ departures }, 1, { tick: LEAVING_TICKS });
  expect(gone.foot.x).toBeGreaterThan(12);
  expect(gone.scale).toBeLessThan(0.01);
  expect(follow({ places: [0, null, null, null] }, 1)).toBeNull();
});

test('a glimpse of the pass raises the camera, and never shrinks or crops the food', () => {
  const subject = [new Vector3(-2, -1, 0), new Vector3(2, 1, 0)];
  const shot = { subject, surroundings: [], yaw: 0, pitch: 0 };
  const fit = (more) => fitShot({ ...shot, ...more }, { width: 400, height: 400 }, 800);
  const raised = fit({ glimpses: [new Vector3(0, 9, 0)] });
  expect(raised.z).toBe(fit({}).z);
  expect(raised.y).toBeCloseTo(1);
});
