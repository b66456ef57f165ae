import { expect, it } from 'vitest';

import { withFigures } from '../../bench/report/markdown.ts';
import { atLeast, atMost, target } from '../../bench/report/target.ts';
import { type Contender, race, timingOf } from '../../bench/timing.ts';

it('takes the median and the interquartile range, which an outlier does not move', () => {
  expect(timingOf([4, 1, 1000, 2, 3])).toEqual({ medianMs: 3, spread: 2 / 3 });
});

it('warms up, fills each sample, waits for the work and takes turns', async () => {
  let nowMs = 0;
  const log: string[] = [];
  const costing =
    (name: string, ms: number): Contender =>
    async (repeats) => {
      const compilingMs = log.some((entry) => entry.startsWith(name)) ? 0 : 500;
      log.push(`${name}×${repeats}`);
      await Promise.resolve();
      nowMs += compilingMs + ms * repeats;
    };
  const timings = await race(
    [costing('a', 2), costing('b', 30)],
    { rounds: 3, sampleMs: 10 },
    () => nowMs,
  );
  expect(timings.map(({ medianMs }) => medianMs)).toEqual([2, 30]);
  expect(log.slice(-6)).toEqual(['a×5', 'b×1', 'b×1', 'a×5', 'a×5', 'b×1']);
});

it('judges a target by its worst reading, and not at all with none', () => {
  const readings = [1.2, 1.6].map((value) => ({ value, note: `at ${value}` }));
  expect(target('t', atMost(1.5), readings)).toMatchObject({ value: 1.6, met: false });
  expect(target('t', atLeast(1.2), readings)).toMatchObject({ value: 1.2, met: true });
  expect(target('t', atMost(1), [{ value: NaN, note: '' }]).met).toBe(false);
  expect(target('t', atMost(1), [], 'a GPU')).toMatchObject({ met: null, note: 'needs a GPU' });
});

it('replaces only the figures in a document', () => {
  const around = (figures: string): string =>
    `a\n<!-- figures -->\n\n${figures}\n\n<!-- /figures -->\nb`;
  expect(withFigures(around('old'), 'new')).toBe(around('new'));
  expect(() => withFigures('no markers', 'new')).toThrow('needs');
});
