// Where items are drawn, with plain blocks for models and a table for each slot.
import { Group, Material, Ray, Vector3 } from 'three/webgpu';
import { expect, test } from 'vitest';

import { runUntil } from '../../src/game/pacing.ts';
import { Items } from '../../src/render/items/items.ts';
import { Whereabouts } from '../../src/render/items/whereabouts.ts';
import { Plate } from '../../src/render/serving/plate.ts';
import { carry, cookBy, planFor, usualPlan } from '../support/cooking.ts';
import { recipeDay } from '../support/recipes.ts';

const HEIGHT = 0.1;
const TRAY = { position: new Vector3(7, 0.5, 0), width: 2.3 };
const DOWN = new Vector3(0, -1, 0);
const DAY = recipeDay({ a: 'sirloin', b: 'bacon' }, [
  { do: 'roast', item: 'a' },
  { do: 'place', item: 'b', on: 'a' },
]);

async function kitchenOnShow(plan = usualPlan(DAY)) {
  const { cook, andThen } = await cookBy(plan, []);
  const moments = {};
  const update = ({ id }, moment) => void (moments[id] = moment);
  const build = () => ({ root: new Group(), height: HEIGHT, update });
  const plate = new Plate({ prop: new Material() });
  const items = new Items(plate, new Material());
  const shelves = ['sirloin', 'bacon'].map((id) => [id, { kit: { build }, models: [build()] }]);
  plate.dress(2);
  items.dress(cook.setup, new Map(shelves));

  function draw(more = {}) {
    const { kitchen } = cook;
    const frame = { kitchen, tick: kitchen.tick, seconds: 1 / 60, shot: 'station', ...more };
    const where = new Whereabouts(cook, new Map([['oven.tray', TRAY]]), frame.shot === 'verdict');
    plate.update(frame, where.courses().length);
    where.views.set('plate', plate.slot);
    items.update({ hand: null, path: () => null, shownTick: frame.tick, where, ...frame });
    return Object.fromEntries(items.views);
  }
  return { cook, andThen, draw, plate, moments };
}

test('an item is seen to travel, without a jump, and takes what lies on it along', async () => {
  const { cook, andThen, draw, plate } = await kitchenOnShow();
  await andThen(carry('b', 'on:a'));
  let last = draw().a.lie.position;
  expect(last.distanceTo(TRAY.position)).toBe(0);
  cook.send({ type: 'carry', item: 'a', to: 'plate' });
  for (let frame = 0; frame < 60; frame++) {
    await runUntil(cook, cook.kitchen.tick + 1);
    const { a, b } = draw();
    expect(a.lie.position.distanceTo(last)).toBeLessThan(0.4);
    expect(b.lie.position.y - a.lie.position.y).toBeCloseTo(HEIGHT * a.lie.width);
    last = a.lie.position;
  }
  expect(last.y).toBeCloseTo(plate.slot.position.y);
  expect(last.distanceTo(plate.slot.position)).toBeLessThan(plate.well.x);
});

test('what lies on a thick steak lies higher, and on a thin one lower', async () => {
  const { cook, andThen, draw } = await kitchenOnShow(planFor(DAY));
  await andThen(carry('b', 'on:a'));
  const { a, b } = draw();
  const { thickness } = cook.setup.foods.sirloin.drawn;
  const rise = b.lie.position.y - a.lie.position.y;
  expect(Math.abs(thickness)).toBeGreaterThan(0.2);
  expect((rise / (HEIGHT * a.lie.width) - 1) / thickness).toBeGreaterThan(0.25);
  expect(rise).toBeCloseTo(a.root.children[0].scale.y * HEIGHT * a.lie.width);
});

test('a point of the grid is found again on an item that has been flipped and turned', async () => {
  const { andThen, draw } = await kitchenOnShow();
  const at = { x: 0.7, y: 0.6 };
  const before = draw().a.drawnFrom(new Vector3()).pointAt(at);
  await andThen([{ type: 'flip', item: 'a' }, { type: 'turn', item: 'a' }, 1]);
  const drawn = draw().a.drawnFrom(new Vector3());
  const after = drawn.pointAt(at);
  expect([after.x, -after.z]).toEqual([expect.closeTo(before.x), expect.closeTo(before.z)]);
  const found = drawn.pointOn(new Ray(after.clone().setY(5), DOWN));
  expect(found).toEqual({ x: expect.closeTo(at.x), y: expect.closeTo(at.y) });
});

test('what is dragged follows the pointer, lifted, and falls back when it is let go', async () => {
  const { draw } = await kitchenOnShow();
  const hand = { hotspot: 'item:a', ray: new Ray(new Vector3(4, 5, 1), DOWN), overY: 0 };
  const { x, y, z } = draw({ hand, seconds: 5 }).a.lie.position;
  expect([x, z]).toEqual([expect.closeTo(4), expect.closeTo(1)]);
  expect(y).toBeGreaterThan(TRAY.position.y);
  expect(draw({ seconds: 5 }).a.lie.position.distanceTo(TRAY.position)).toBeCloseTo(0);
});

test('everything is plated for the verdict, and only what is in no stack is cut', async () => {
  const { andThen, draw, plate, moments } = await kitchenOnShow();
  draw();
  for (const { lie } of Object.values(draw({ shot: 'verdict', seconds: 5 })))
    expect(lie.position.distanceTo(plate.slot.position)).toBeLessThan(plate.well.x);
  expect([moments.a.served.cut, moments.b.served.cut]).toEqual([true, true]);

  await andThen(carry('b', 'on:a'));
  draw({ shot: 'verdict', seconds: 5 });
  expect([moments.a.served.cut, moments.b.served.cut]).toEqual([false, false]);
  expect(plate.well.x).toBeLessThan(1);
});
