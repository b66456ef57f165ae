import { Box3, Vector3 } from 'three/webgpu';
import { expect, test } from 'vitest';

import { RAW_FOODS } from '../../src/content/catalogue.ts';
import { Kits } from '../../src/render/items/kits.ts';
import { Whereabouts } from '../../src/render/items/whereabouts.ts';
import { plainProp, shelfPropOf } from '../../src/render/larder/props.ts';
import { cookBy } from '../support/cooking.ts';
import { OPEN_PLAN, take } from '../support/pantry.ts';

/** A prop's place on a shelf, in slice widths. */
const ROOM = new Box3(new Vector3(-0.58, -0.03, -0.53), new Vector3(0.58, 0.85, 0.53));
const MOST_TRIANGLES = 2800;

test.each([shelfPropOf, plainProp])('every food fits its place, cheaply (%#)', async (propOf) => {
  const misfits = [];
  for (const food of RAW_FOODS) {
    const { supply } = await propOf(food);
    supply.computeBoundingBox();
    const triangles = supply.index.count / 3;
    if (!ROOM.containsBox(supply.boundingBox) || triangles > MOST_TRIANGLES)
      misfits.push(`${food.id}: ${triangles} in ${JSON.stringify(supply.boundingBox)}`);
  }
  expect(misfits).toEqual([]);
});

test('an open kitchen opens with no model built', async () => {
  const { cook } = await cookBy(OPEN_PLAN, []);
  expect((await new Kits({}).load(cook.setup, true)).size).toBe(0);
});

test('at its verdict only the plate is served, with like foods together', async () => {
  const steps = [...take('egg'), ...take('sausages', 'plate'), ...take('sausages', 'plate')];
  const { cook } = await cookBy(OPEN_PLAN, steps);
  const where = new Whereabouts(cook, new Map([['pantry.counter', {}]]), true);
  const [egg, ...sausages] = cook.kitchen.items;
  expect(where.slotOf(egg)).toBe('pantry.counter');
  expect(where.courses().map(({ items }) => items)).toEqual([sausages]);
});
