// No lotteries: each hazard warns a second or more ahead, and whoever acts on that is not harmed.
import { describe, expect, test } from 'vitest';

import { statisticsJob, summariesOf } from '../../src/engine/fields/summary.ts';
import { secondsToTicks } from '../../src/sim/clock.ts';
import { crackOf } from '../../src/sim/items/dish.ts';
import { SMOKES_FROM } from '../../src/stations/grill/state.ts';
import { cookBy, planFor } from '../support/cooking.ts';
import { grillLid, grillPlan, rakedCoals, toSide, windbreak } from '../support/grilling.ts';

const LONGEST_SECONDS = 45;
const hobDial = (level) => ({ type: 'hob.dial', level });
const aim = (x, y, down) => ({ type: 'torch.aim', x, y, down });
const ember = Array.from({ length: 9 }, () => [{ type: 'outdoors.bow' }, 0.35]).flat();
const heard =
  (kind) =>
  ({ events }) =>
    events.some((event) => event.kind === kind);

async function ashOn({ cook, kitchen }) {
  const jobs = kitchen.items[0].stains
    .filter((stain) => stain !== null)
    .map((stain) => statisticsJob(stain, 'ash'));
  return (
    jobs.length > 0 && (await summariesOf(cook.backend, jobs)).some(({ highest }) => highest > 0)
  );
}

const HAZARDS = {
  flare: {
    plan: (seed) => grillPlan(15, 1, seed),
    start: [windbreak(), rakedCoals, toSide('left')],
    warning: heard('fatSpits'),
    harmed: ({ kitchen }) => kitchen.stations.grill.flares > 0,
    dodge: [toSide('right')],
  },
  gust: {
    plan: (seed) => grillPlan(15, 1, seed),
    start: [windbreak(), rakedCoals, toSide('right')],
    exposeInALull: true,
    warning: heard('gustSeen'),
    harmed: ashOn,
    dodge: [windbreak()],
  },
  'flame-out': {
    plan: (seed) => planFor(25, seed),
    start: [windbreak(), ember, hobDial(6), { type: 'outdoors.light' }],
    exposeInALull: true,
    warning: heard('gustSeen'),
    harmed: heard('blownOut'),
    dodge: [windbreak()],
  },
  'empty bottle': {
    plan: (seed) => grillPlan(24, 1, seed),
    start: [windbreak(), { type: 'grill.dial', level: 10 }],
    warning: heard('bottleLow'),
    harmed: heard('bottleEmpty'),
    dodge: [{ type: 'outdoors.swapBottle' }],
  },
  gull: {
    plan: (seed) => planFor(26, seed),
    start: [windbreak(), hobDial(7), 5, { type: 'hob.food', inside: true }],
    warning: heard('gullCried'),
    harmed: ({ kitchen }) => kitchen.stations.outdoors.gull.bites > 0,
    dodge: [{ type: 'outdoors.shoo' }],
  },
  'boil-over': {
    plan: (seed) => planFor(21, seed),
    start: [hobDial(10), { type: 'hob.food', inside: true }],
    warning: ({ kitchen }) => kitchen.stations.hob.foam > 0.4,
    harmed: ({ kitchen }) => kitchen.stations.hob.spilt > 0,
    dodge: [hobDial(4)],
  },
  crack: {
    plan: (seed) => planFor(23, seed),
    start: [aim(61, 32, true)],
    warning: heard('glassTicked'),
    harmed: ({ kitchen }) => crackOf(kitchen.items[0]) !== null,
    dodge: [aim(61, 32, false)],
  },
  'burning towel': {
    plan: (seed) => grillPlan(27, 1, seed),
    start: [windbreak(), rakedCoals],
    warning: ({ kitchen }) => kitchen.stations.grill.towel.warmth >= SMOKES_FROM,
    harmed: heard('towelCaught'),
    dodge: [{ type: 'grill.towel' }],
  },
  'fat fire': {
    plan: (seed) => grillPlan(27, 1, seed),
    start: [windbreak(), rakedCoals],
    warning: ({ kitchen }) => kitchen.stations.grill.grease.warmth >= SMOKES_FROM,
    harmed: heard('greaseCaught'),
    dodge: [grillLid(true)],
  },
};

/** The tick at which it came to be so, or Infinity. */
async function tickWhen(bench, isSo, seconds = LONGEST_SECONDS) {
  const last = bench.kitchen.tick + secondsToTicks(seconds);
  while (bench.kitchen.tick < last) {
    if (await isSo(bench)) return bench.kitchen.tick;
    await bench.andThen([]);
  }
  return Infinity;
}

async function warned({ plan, start, exposeInALull, warning, harmed }, seed) {
  const bench = await cookBy(plan(seed), start);
  if (exposeInALull) {
    await tickWhen(bench, ({ kitchen }) => !kitchen.stations.outdoors.gustInSight);
    await bench.andThen([windbreak(false)]);
  }
  bench.events.length = 0;
  expect(await tickWhen(bench, warning)).toBeLessThan(Infinity);
  expect(await harmed(bench)).toBe(false);
  return bench;
}

describe.each(Object.entries(HAZARDS))('%s', (_, hazard) => {
  // Only the wind differs much from seed to seed.
  test.each(hazard.exposeInALull ? [1, 2, 3] : [1])(
    'warns a second ahead, and a dodge that late avoids all harm (seed %i)',
    async (seed) => {
      const ignored = await warned(hazard, seed);
      const warningTick = ignored.kitchen.tick;
      const harmTick = await tickWhen(ignored, hazard.harmed);
      expect(harmTick).toBeLessThan(Infinity);
      expect(harmTick - warningTick).toBeGreaterThan(secondsToTicks(1));

      const dodged = await warned(hazard, seed);
      await dodged.andThen([1, hazard.dodge]);
      await dodged.andThen([(harmTick - warningTick) / secondsToTicks(1) + 2]);
      expect(await hazard.harmed(dodged)).toBe(false);
    },
  );
});
