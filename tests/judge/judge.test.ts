import { expect, test } from 'vitest';

import { LINES } from '../../src/content/lines.ts';
import { gradeFor } from '../../src/scoring/scorecard.ts';
import { cookBy, load, usualPlan, toastFor, verdictOf } from '../support/cooking.ts';

const saidOn = (lines, ...topics) => {
  const patterns = topics
    .flatMap((topic) => LINES[topic] ?? [])
    .map((line) => line.replaceAll(/[.?()]/g, '\\$&').replaceAll(/\{\w+\}/g, '.+'));
  return lines.some((line) => patterns.some((pattern) => new RegExp(`^${pattern}$`).test(line)));
};

test('grades start at their stated scores', () => {
  expect([10, 9.3, 9.2, 8, 7.9, 6.5, 6.4, 5, 4.9, 3.5, 3.4, 0].map(gradeFor).join('')).toBe(
    'SSAABBCCDDFF',
  );
});

test.each([
  [0.1, 'raw'],
  [9, 'pale'],
  [12, 'nearlyThere'],
  [13.3, 'right'],
  [14.6, 'justPast'],
  [16.5, 'dark'],
  [25, 'burnt'],
])('after %d seconds the judge calls white toast %s', async (seconds, situation) => {
  const { lines, score, criteria } = await verdictOf(usualPlan(1), [
    load('white'),
    toastFor(seconds),
  ]);
  expect(
    saidOn(
      lines,
      ...['toast', 'white', 'white.toast', 'bread', 'bread.toast', 'browned'].map(
        (subject) => `${subject}.${situation}`,
      ),
    ),
    lines.join(' / '),
  ).toBe(true);
  const total = (of) => criteria.reduce((sum, each) => sum + of(each), 0);
  expect(
    Math.abs(score - total((each) => each.score * each.weight) / total((each) => each.weight)),
  ).toBeLessThanOrEqual(0.05);
});

test('perfect toast of the wrong bread is a C at best', async () => {
  const { by, score, lines } = await verdictOf(usualPlan(1), [load('wholemeal'), toastFor(14.8)]);
  expect(by['toast.colour'].score).toBe(10);
  expect(by['order.food']).toMatchObject({ score: 0, measured: 'wholemeal', target: 'white' });
  expect(score).toBeLessThan(6.5);
  expect(saidOn(lines, 'order.wrongFood')).toBe(true);
});

test('the evenness map marks the end that went wrong', async () => {
  const { maps } = await verdictOf(usualPlan(11), [load('white'), toastFor(13.5)]);
  const [{ fault }] = maps['toast.evenness'];
  expect(fault[20 * 128 + 64]).toBeLessThan(0);
  expect(fault[98 * 128 + 64]).toBeGreaterThan(0);
  expect(fault[0]).toBe(0);
});

test('the alarm is a mark against the bench', async () => {
  const { by } = await verdictOf(usualPlan(1), [load('white'), toastFor(35)]);
  expect(by['bench.alarm']).toMatchObject({ group: 'THE BENCH', score: 0 });
});

test('an empty plate gets a verdict', async () => {
  const { result } = await (await cookBy(usualPlan(1), [1])).cook.outcome();
  expect(result).toMatchObject({ score: 0, grade: 'F' });
  expect(saidOn(result.lines, 'order.absent')).toBe(true);
});

test('no line is written twice', () => {
  const all = Object.values(LINES).flat();
  expect(new Set(all).size).toBe(all.length);
});
