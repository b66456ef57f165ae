import fc from 'fast-check';
import { expect, test } from 'vitest';

import { LINES } from '../../src/content/lines.ts';
import { judge } from '../../src/scoring/judge.ts';
import { GRADE_FROM, meanMark } from '../../src/scoring/scorecard.ts';
import { load, toastFor, usualPlan, verdictOf } from '../support/cooking.ts';

const ROLES = ['colour', 'evenness', 'presence', 'texture', 'mess'];
const five = (each) => fc.array(each, { minLength: 5, maxLength: 5 });
const tenths = (most) => fc.nat(10 * most).map((count) => count / 10);
const PLATES = fc.record({
  scores: five(fc.oneof(tenths(10), fc.constantFrom(0, 10))),
  weights: five(fc.integer({ min: 1, max: 20 })),
  // The colour is always at risk, and a mishap never earns.
  risks: five(tenths(1)).map((risks) => risks.with(0, 1).with(4, 0)),
});
const SEEDED = { seed: 1, numRuns: 3000 };

function cardOf({ scores, weights, risks }) {
  const findings = ROLES.map((role, index) => ({
    role,
    risk: risks[index],
    advice: role,
    maps: [],
    remark: null,
    criterion: { key: role, score: scores[index], weight: weights[index] },
  }));
  return judge(findings, {}, LINES, 0).scorecard;
}

const withScore = (plate, which, score) => ({ ...plate, scores: plate.scores.with(which, score) });
/** The card's marks and weights are rounded before they are added up. */
const ROUNDING = 0.1 + 1e-9;

test('a worse mark on any one criterion never raises the total', () => {
  fc.assert(
    fc.property(PLATES, fc.nat(4), tenths(10), (plate, which, other) => {
      const worse = withScore(plate, which, Math.min(other, plate.scores[which]));
      expect(cardOf(worse).score).toBeLessThanOrEqual(cardOf(plate).score);
    }),
    SEEDED,
  );
});

test('a tenth of a mark on any one criterion moves the total by little', () => {
  const usual = { weights: [6, 2, 9, 2, 4], risks: [1, 1, 0, 0.5, 0] };
  fc.assert(
    fc.property(PLATES, fc.nat(4), ({ scores }, which) => {
      const plate = { ...usual, scores };
      const nudged = withScore(plate, which, Math.max(0, scores[which] - 0.1));
      expect(cardOf(plate).score - cardOf(nudged).score).toBeLessThanOrEqual(0.1 + ROUNDING);
    }),
    SEEDED,
  );
});

test('the score is the weighted mean of the card, and a nought on an essential is an F', () => {
  fc.assert(
    fc.property(PLATES, (plate) => {
      const { score, criteria } = cardOf(plate);
      expect(Math.abs(score - meanMark(criteria))).toBeLessThanOrEqual(ROUNDING);
      for (const essential of [0, 2])
        expect(cardOf(withScore(plate, essential, 0)).score).toBeLessThan(GRADE_FROM.D);
    }),
    SEEDED,
  );
});

test('the advice is on the criterion whose repair gains most', () => {
  fc.assert(
    fc.property(PLATES, (plate) => {
      const advised = cardOf(plate).criteria.find(({ advice }) => advice);
      const mended = ROLES.map((_, which) => cardOf(withScore(plate, which, 10)).score);
      const gained = advised ? mended[ROLES.indexOf(advised.key)] : cardOf(plate).score;
      expect(gained).toBeGreaterThanOrEqual(Math.max(...mended) - ROUNDING);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('bread that was never toasted gets nothing for being even and unburnt', async () => {
  const card = await verdictOf(usualPlan(1), [load('white'), toastFor(0.1)]);
  expect(card.by).not.toHaveProperty(['toast.char']);
  expect(card.by).not.toHaveProperty(['toast.evenness']);
  expect(card.score).toBe(0);
});

test('a perfect plate hears many closing lines', () => {
  const perfect = {
    criterion: { key: 'all', score: 10, weight: 1 },
    role: 'colour',
    risk: 1,
    maps: [],
    remark: null,
  };
  const closings = Array.from({ length: 10 }, (_, turn) =>
    judge([perfect], {}, LINES, turn).scorecard.lines.at(-1),
  );
  expect(new Set(closings).size).toBe(10);
});
