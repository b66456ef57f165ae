// Files as the first release wrote them. They are never made again, and must always open.
import { describe, expect, test } from 'vitest';

import { calendarNumberOf } from '../../src/game/calendar-number.ts';
import { readSave } from '../../src/career/save.ts';
import { readUnderWay } from '../../src/career/under-way.ts';
import { readDay } from '../../src/game/days.ts';
import { readLink } from '../../src/formats/link/link.ts';
import { resumeCook } from '../../src/game/recording.ts';
import { readReplay } from '../../src/formats/replay.ts';
import { verify } from '../../src/game/verify.ts';
import { mirror } from '../support/backends.ts';
import { cookBy, load, planFor } from '../support/cooking.ts';
import { fixture } from '../support/fixtures.ts';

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

describe('what 0.1.0 wrote', () => {
  const written = (name) => fixture(`0.1.0/${name}`);
  /** Stations whose rules have changed since. Their cooks must still earn what they earned. */
  const CHANGED = ['grill'];

  test.each(['toaster', 'knife', 'oven', 'hob', 'grill', 'torch', 'outdoors', 'breakfast'])(
    'its %s day opens whole, and its replay makes the same plate',
    async (station) => {
      const [dayText, replayText] = [
        written(`${station}.day.json`),
        written(`${station}.replay.json`),
      ];
      const replay = readReplay(replayText);
      expect([readDay(dayText), replay]).toEqual([JSON.parse(dayText), JSON.parse(replayText)]);
      expect(await verify(replay, mirror())).toMatchObject({
        verified: !CHANGED.includes(station),
        day: replay.day.number,
        score: replay.scorecard.score,
      });
    },
  );

  test('every day of its calendar keeps its number', () => {
    const days = written('calendar.jsonl').trim().split('\n').map(readDay);
    expect(days.map((day) => calendarNumberOf(day))).toEqual(
      Array.from({ length: 28 }, (_, at) => at + 1),
    );
  });

  test('its link holds the cook of its replay', async () => {
    const linked = await readLink(written('toaster.link.txt'));
    const filed = readReplay(written('toaster.replay.json'));
    expect({ ...linked, checkpoints: [] }).toEqual({ ...filed, checkpoints: [] });
  });

  test('its save opens whole', () => {
    expect(readSave(written('save.json'))).toEqual(JSON.parse(written('save.json')));
  });

  test('its cook under way comes back to the bit', async () => {
    const cook = await resumeCook(readUnderWay(written('cook.json')).recording, mirror());
    const { checkpoints } = readReplay(written('hob.replay.json'));
    expect({ tick: cook.kitchen.tick, hash: await cook.hash() }).toEqual(checkpoints[14]);
  });
});
