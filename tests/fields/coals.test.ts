// Twins can share a bug, so the coal kernels are held to what coals must do.
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { fieldOf } from '../../src/fields/layout.ts';
import { FANNED, changeBed } from '../../src/kitchen/grill/bed.ts';
import { sum } from '../../src/math/scalar.ts';
import { cookBy } from '../support/cooking.ts';
import { grillPlan, pouredCoals } from '../support/grilling.ts';
import { aimRake, stepRake } from '../../src/kitchen/grill/rake.ts';

/** A poured bed, to be worked by one rule at a time with the clock stopped. */
async function bed() {
  const { cook, kitchen } = await cookBy(grillPlan(15), pouredCoals);
  const { backend, setup } = cook;
  const work = (rule) => {
    const ops = [];
    rule(kitchen.grill, setup.grill, { seed: setup.seed, ops });
    for (const op of ops) backend.run(op);
  };
  const read = async () => {
    const [words] = await backend.read([kitchen.grill.bed]);
    return Object.fromEntries(
      ['mask', 'heat', 'spread'].map((name) => [name, [...fieldOf(words, name)]]),
    );
  };
  return { work, read };
}

test('raking makes and loses no coal and no heat, and none leaves the bowl', async () => {
  const { work, read } = await bed();
  const before = await read();
  const unit = fc.nat(64).map((steps) => steps / 64);
  for (const stop of fc.sample(fc.record({ x: unit, y: unit, down: fc.boolean() }), {
    seed: 1,
    numRuns: 60,
  })) {
    work((grill, setup, around) => {
      aimRake(grill.rake, stop);
      while (grill.rake.path.length > 0) stepRake(grill, setup, around);
    });
  }
  const after = await read();
  expect(after.spread).not.toEqual(before.spread);
  expect(sum(after.spread)).toBe(sum(before.spread));
  expect(sum(after.heat)).toBe(sum(before.heat));
  expect(after.spread.filter((depth, texel) => depth > 0 && after.mask[texel] === 0)).toHaveLength(
    0,
  );
});

test('fanning burns coal, and makes no texel hotter than its coals were deep', async () => {
  const { work, read } = await bed();
  const before = await read();
  for (let waft = 0; waft < 20; waft++)
    work((grill, _, around) => changeBed(grill, FANNED, around));
  const after = await read();
  expect(after.heat.filter((heat, texel) => heat > before.spread[texel])).toHaveLength(0);
  expect(sum(after.spread)).toBeLessThan(0.8 * sum(before.spread));
});
