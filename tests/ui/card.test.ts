import { expect, test } from 'vitest';

import { play } from '../../src/bots/bots.ts';
import { readUnderWay, underWayOf } from '../../src/career/under-way.ts';
import { DAYS } from '../../src/content/days.ts';
import { sum } from '../../src/engine/math/scalar.ts';
import { CookRun } from '../../src/game/cook-run.ts';
import { differencesIn } from '../../src/game/differences.ts';
import { setupFor } from '../../src/game/plan.ts';
import { recordingOf } from '../../src/game/recording.ts';
import { pencilled } from '../../src/ui/aside.ts';
import { marksOf } from '../../src/ui/marks.ts';
import { challengeOf, scoreToBeat, standingAgainst } from '../../src/ui/sharing/rival.ts';
import { mirror } from '../support/backends.ts';
import { planFor } from '../support/cooking.ts';

const countsOn = (card) => marksOf(card).flatMap(([, marks]) => marks.map(({ counts }) => counts));

test.each([1, 5])(
  'on day %d the shares make the whole card, and the costs what it lacks',
  async (day) => {
    const { result } = await play(planFor(day), 'careless', mirror());
    const total = (pattern) =>
      sum(countsOn(result).map((text) => Number(pattern.exec(text)?.[1] ?? 0)));
    expect(result.score).toBeLessThan(10);
    expect(total(/^(\d+)%/)).toBe(100);
    expect(total(/cost ([\d.]+)/i)).toBeCloseTo(10 - result.score);
    expect(marksOf(result)[0][1][0].advice).toBeTruthy();
  },
);

test('a mark says how much it counted, and why if it is most of the card', () => {
  const criteria = [
    [10, 1.25],
    [4, 4],
    [9, 0.75],
    [2, 0],
  ].map(([score, weight]) => ({ score, weight, group: '' }));
  expect(countsOn({ criteria, score: 5.9 })).toEqual([
    '21% of the card',
    '67% of the card: the dish stands or falls by it. Cost 4.0',
    '12% of the card, cost 0.1',
    'Not counted',
  ]);
});

test('the aside names each thing once, and leaves no difference out', () => {
  const remarks = [
    'The bread is stale',
    'The chops are thin',
    'The bread is thick',
    'Frost lies on it',
  ];
  expect(pencilled(remarks)).toBe('Bread stale, thick. Chops thin. Frost lies on it.');
  expect(pencilled([])).toBe('');

  const tries = DAYS.flatMap(({ number }) =>
    [1, 2].map((seed) => differencesIn(setupFor(planFor(number, seed)))),
  );
  expect(tries.flat().length).toBeGreaterThan(DAYS.length);
  for (const differences of tries)
    for (const remark of differences)
      expect(pencilled(differences)).toContain(remark.split(' ').at(-1));
});

test('a score to beat is kept with the cook, and the card says how it went', () => {
  const recording = recordingOf(new CookRun(planFor(1), mirror()));
  const stored = (occasion) =>
    readUnderWay(JSON.stringify(underWayOf(occasion, recording))).occasion;
  expect(scoreToBeat(stored({ kind: 'shared', toBeat: 7.3 }))).toBe(7.3);
  expect(scoreToBeat(stored({ kind: 'shared' }))).toBeUndefined();
  expect(() => stored({ kind: 'shared', toBeat: 11 })).toThrow(/toBeat/);

  expect([7.3, 10].map(challengeOf)).toEqual(['To beat: 7.3', 'To match: 10.0']);
  expect([7.4, 7.3, 2].map((score) => standingAgainst(7.3, score))).toEqual([
    'Beaten: 0.1 over their 7.3.',
    'Level with their 7.3.',
    'Not beaten: 5.3 short of their 7.3.',
  ]);
});
