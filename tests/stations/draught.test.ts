import { expect, test } from 'vitest';

import { PLACES } from '../../src/content/places.ts';
import {
  createEnvironment,
  GUST_SEEN_SECONDS,
  gustAt,
  releaseSmoke,
} from '../../src/sim/sources/environment.ts';
import { cookBy, planFor } from '../support/cooking.ts';

test('only a draughty room has a wind, and it still has its alarm', () => {
  const shut = createEnvironment({ ...PLACES.kitchen, wind: 0.8 }, 1);
  const open = createEnvironment(PLACES.draughty, 1);
  expect(gustAt(shut, 3)).toBe(0);
  expect(shut).not.toHaveProperty('draughty');
  expect(gustAt(open, 3)).toBeGreaterThan(0.1);
  expect(releaseSmoke(open, 2)).toBe(true);
});

test('the door creaks once, before a strong gust reaches the food', async () => {
  const { cook, events, andThen } = await cookBy(
    planFor({ ...planFor(1).day, place: 'draughty' }),
    [GUST_SEEN_SECONDS],
  );
  const { env } = cook.kitchen;
  const creaks = () => events.filter(({ kind }) => kind === 'doorCreaked').length;
  const isStrong = (ahead) => gustAt(env, env.seconds + ahead) >= cook.setup.weather.strongGust;
  const isCalm = () => [0, 0.5, 1, 1.5, 2].every((ahead) => !isStrong(ahead));
  while (!isCalm() && env.seconds < 120) await andThen([0.1]);
  const before = creaks();
  while (!isStrong(GUST_SEEN_SECONDS) && env.seconds < 120) await andThen([0.1]);
  await andThen([0.2]);
  expect(isStrong(0)).toBe(false);
  expect(creaks()).toBe(before + 1);
});
