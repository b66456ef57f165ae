import { expect, test } from 'vitest';

import { DAYS } from '../../src/content/days.ts';
import { Whereabouts } from '../../src/render/items/whereabouts.ts';
import { cookBy, planFor } from '../support/cooking.ts';

const WELL = { x: 1, y: 1 };

test.each(DAYS)('on day $number any one item has a place on the plate', async (day) => {
  const { kitchen, setup } = (await cookBy(planFor(day), [])).cook;
  for (const item of kitchen.items) {
    const scene = { setup, kitchen: { ...kitchen, items: [{ ...item, slot: 'plate' }] } };
    const [spot] = new Whereabouts(scene, new Map(), false)
      .spotsOnPlate(WELL, () => ({}), [])
      .values();
    expect(Math.hypot(spot.x, spot.z), item.id).toBeLessThan(1);
    expect(spot.width, item.id).toBeGreaterThan(0);
  }
});
