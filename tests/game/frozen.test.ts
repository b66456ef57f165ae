// Files as the first release wrote them. They are never made again, and must always open.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { readDay } from '../../src/game/days.ts';
import { readLink } from '../../src/game/link/link.ts';
import { readReplay } from '../../src/game/replay.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

test('a version 1 replay opens with its card, and verifies unless the rules have changed', async () => {
  const replay = readReplay(fixture('replay-v1.json'));
  const { verified, rulesChanged, recorded } = await verify(replay, mirror());
  expect(replay).toMatchObject({ day: { title: 'Golden toast' }, seed: 7 });
  expect(recorded.grade).toBe('S');
  expect(verified || rulesChanged).toBe(true);
});

test('a version 1 link holds that same cook', async () => {
  const linked = await readLink(fixture('link-v1.txt'));
  const filed = readReplay(fixture('replay-v1.json'));
  expect({ ...linked, checkpoints: [] }).toEqual({ ...filed, checkpoints: [] });
});

test('a version 1 day opens, and can be cooked', async () => {
  const day = readDay(fixture('day-v1.json'));
  expect(day).toMatchObject({
    title: 'Thé pour deux ☕',
    knife: { order: { spread: 'honey' } },
    weights: { 'bench.spill': 12 },
  });
  const { kitchen } = await cookBy(planFor(day), load('rye'));
  expect(kitchen.toaster.slice).toMatchObject({ bread: 'rye', place: 'slot' });
});
