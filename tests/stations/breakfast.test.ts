import { expect, test } from 'vitest';

import { summariesOf, statisticsJob } from '../../src/engine/fields/summary.ts';
import { lowerFace } from '../../src/sim/items/item.ts';
import { cookBy, load, usualPlan } from '../support/cooking.ts';

const allStarted = [
  { type: 'oven.dial', level: 9 },
  { type: 'oven.door', open: true },
  { type: 'oven.tray', inside: true },
  { type: 'hob.dial', level: 7 },
  { type: 'hob.food', inside: true },
  load('white'),
  { type: 'oven.door', open: false },
  { type: 'toaster.lever', down: true },
];

async function shadesWatching(station) {
  const { cook, kitchen } = await cookBy(usualPlan(28), [
    ...allStarted,
    { type: 'look', station },
    16,
  ]);
  const surfaces = kitchen.items.map(lowerFace);
  expect(surfaces).toHaveLength(3);
  const summaries = await summariesOf(
    cook.backend,
    surfaces.map((surface) => statisticsJob(surface, 'browning')),
  );
  return summaries.map(({ mean }) => mean);
}

test('all three stations cook, and the same, whichever is looked at', async () => {
  const shades = await shadesWatching('oven');
  expect(Math.min(...shades)).toBeGreaterThan(0.1);
  expect(await shadesWatching('toaster')).toEqual(shades);
  expect(await shadesWatching('hob')).toEqual(shades);
});
