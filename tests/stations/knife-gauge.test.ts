// The gauge, the caption and the prompt all say what the piece in hand really does.
import { expect, test } from 'vitest';

import { controlsFor } from '../../src/game/controls.ts';
import { promptFor } from '../../src/prompts/prompts.ts';
import { CUTLERY } from '../../src/stations/knife/cutlery.ts';
import { faceSummary, knifeIn } from '../../src/stations/knife/measures/bench.ts';
import { WORDS } from '../../src/stations/knife/present/words.ts';
import { RULES } from '../../src/stations/knife/rules/rules.ts';
import { knifeAngle } from '../../src/stations/knife/state.ts';
import { stationIn } from '../../src/sim/station.ts';
import { cookBy, planFor, usualPlan } from '../support/cooking.ts';
import { coverWith, dipIn, strokesAt, takeFromDrawer } from '../support/knife.ts';
import { recipeDay } from '../support/recipes.ts';
import { loadWords } from '../support/words.ts';

const onBread = (spread, more = {}) =>
  recipeDay({ a: 'white' }, [{ do: 'spread', item: 'a', with: spread, ...more }]);
const WITH_DRAWER = usualPlan({ ...onBread('jam'), gear: { knife: 'drawer' } });
const LOOK = { type: 'look', station: 'knife' };
const gaugeOf = (cook) => controlsFor(cook).tool.tilt.does;

test.each(Object.keys(CUTLERY))(
  'the gauge says "spreads" only when the %s does no harm',
  async (piece) => {
    const { cook, andThen } = await cookBy(WITH_DRAWER, [
      LOOK,
      takeFromDrawer(piece),
      dipIn('jam'),
    ]);
    let damage = 0;
    for (const angle of [0, 0.2, 0.4, 0.6, 0.8]) {
      await andThen([knifeAngle(angle)]);
      const does = gaugeOf(cook);
      await andThen(strokesAt([0.5]));
      const before = damage;
      damage = (await faceSummary(cook, 'damage')).mean;
      expect(does === 'spreads', `${does} at ${angle}`).toBe(damage === before);
    }
  },
);

test('a steak knife is said to cut, is heard to, and is to be put back', async () => {
  const { cook, andThen } = await cookBy(WITH_DRAWER, [
    LOOK,
    takeFromDrawer('steak_knife'),
    dipIn('jam'),
    strokesAt([0.5]).slice(0, -2),
  ]);
  await loadWords(cook.setup);
  const { state, setup } = stationIn('knife', cook);
  expect(gaugeOf(cook)).toBe('cuts the crumb');
  expect(WORDS.captions(RULES.perceive(state, setup, {}, cook))).toEqual([
    'The edge cuts into the crumb',
  ]);
  expect(promptFor(cook).text).toMatch(/cuts the crumb/);
  await andThen([takeFromDrawer('palette_knife'), dipIn('jam')]);
  expect(gaugeOf(cook)).toBe('spreads');
  expect(promptFor(cook).text).not.toMatch(/cuts/);
});

test('with nothing to spread, a blade short of the red mark only glides', async () => {
  const { cook } = await cookBy(planFor(6), [LOOK, 0.5]);
  expect(gaugeOf(cook)).toMatch(/glides/);
});

test('a coat that is plainly too thick is led back to the order', async () => {
  const { cook, andThen } = await cookBy(usualPlan(onBread('yeast_extract')), [
    LOOK,
    coverWith('yeast_extract', 0.4),
  ]);
  await loadWords(cook.setup);
  const { text, level } = promptFor(cook);
  expect(text).toMatch(/too much. Steeper/);
  await andThen([knifeAngle(level), 0.1]);
  expect(promptFor(cook).text).toMatch(/thick parts/);
  await andThen([coverWith('yeast_extract', level), 0.5]);
  expect(promptFor(cook).text).toMatch(/bell$/);
});

test('a jar is never so cold that its order cannot be met', async () => {
  const day = onBread('bench_butter', { thickness: 0.085 });
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);
  const cooks = await Promise.all(seeds.map((seed) => cookBy(planFor(day, seed), [0.1])));
  const marks = cooks.map(({ cook }) => knifeIn(cook).yieldAngle);
  const usual = knifeIn((await cookBy(usualPlan(day), [0.1])).cook).yieldAngle;
  expect(Math.max(...marks)).toBeLessThan(usual + 0.005);
  expect(Math.min(...marks)).toBeLessThan(usual - 0.05);
});
