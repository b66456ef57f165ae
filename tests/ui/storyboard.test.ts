import fc from 'fast-check';
import { expect, test } from 'vitest';

import { momentsOf } from '../../src/app/sharing/clip/moments.ts';
import { MOST_TAKES, storyboard } from '../../src/app/sharing/clip/storyboard.ts';
import { recordingOf } from '../../src/game/recording.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { runUntil } from '../../src/game/pacing.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const FRAMES = 210;

/** From looks of a station, so many seconds, and whether it held food. */
function looking(...looks) {
  return looks
    .flatMap(([focus, seconds, hasFood = true]) =>
      Array.from({ length: seconds * 60 }, () => ({ focus, hasFood })),
    )
    .map((moment, tick) => ({ ...moment, tick }));
}

const stationsOf = (takes) => takes.map(({ focus }) => focus);

test('one station is shown from first to last at even steps', () => {
  const [{ ticks }] = storyboard(looking(['toaster', 35]), FRAMES);
  const steps = ticks.slice(1).map((tick, at) => tick - ticks[at]);
  expect([ticks[0], ticks.at(-1), Math.min(...steps), Math.max(...steps)]).toEqual([
    0, 2099, 10, 11,
  ]);
});

test('a glance, an arrival and an empty pan are left out, but not the lighting of a fire', () => {
  const takes = storyboard(
    looking(
      ['grill', 20, false],
      ['grill', 5],
      ['hob', 5, false],
      ['hob', 10],
      ['oven', 1],
      ['hob', 10],
    ),
    FRAMES,
  );
  expect(takes.map(({ focus, ticks }) => [focus, ticks[0] / 60])).toEqual([
    ['grill', 0],
    ['hob', 32.5],
  ]);
});

test('a station that is seen once outlasts longer looks at those that are seen often', () => {
  const turns = Array.from({ length: 40 }, (_, at) => [at % 2 ? 'hob' : 'toaster', 12]);
  expect(stationsOf(storyboard(looking(...turns, ['juicer', 4], ...turns), FRAMES))).toContain(
    'juicer',
  );
});

test('eight minutes of turning from one station to the next are shown from end to end', () => {
  const turns = Array.from({ length: 40 }, (_, at) => [['hob', 'toaster', 'oven'][at % 3], 12]);
  const takes = storyboard(looking(...turns), FRAMES);
  const shown = takes.flatMap(({ ticks }) => ticks);
  expect(new Set(stationsOf(takes)).size).toBe(3);
  expect(new Set(takes.map(({ ticks }) => Math.floor(ticks[0] / (120 * 60)))).size).toBe(4);
  expect([shown[0], shown.at(-1)]).toEqual([0, 480 * 60 - 1]);
});

test('however the cook looks about, time goes forward and no take is a flash', () => {
  const look = fc.tuple(
    fc.constantFrom('board', 'bowl', 'grater', 'grill', 'hob', 'juicer', 'oven', 'toaster'),
    fc.integer({ min: 1, max: 12 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(look, { minLength: 1, maxLength: 80, size: 'max' }), (looks) => {
      const takes = storyboard(looking(...looks), FRAMES);
      const shown = takes.flatMap(({ ticks }) => ticks);
      expect(shown).toHaveLength(FRAMES);
      expect(shown).toEqual(shown.toSorted((first, second) => first - second));
      expect(takes.length).toBeLessThanOrEqual(MOST_TAKES);
      expect(Math.min(...takes.map(({ ticks }) => ticks.length))).toBeGreaterThanOrEqual(21);
    }),
    { numRuns: 30 },
  );
});

test('the wait before the first move and an idle spell are left out', async () => {
  const cook = new CookRun(planFor(1), mirror());
  await runUntil(cook, 600);
  cook.send({ type: 'toaster.load', bread: 'white' });
  await runUntil(cook, 3000);
  const moments = await momentsOf(recordingOf(cook), mirror(), () => {});
  expect(moments[0].tick).toBe(601);
  expect(moments.at(-1).tick).toBeLessThan(900);
});

test('a bell that is rung at once still fills the clip', async () => {
  const cook = new CookRun(planFor(1), mirror());
  const moments = await momentsOf(recordingOf(cook), mirror(), () => {});
  expect(storyboard(moments, FRAMES)[0].ticks).toHaveLength(FRAMES);
});
