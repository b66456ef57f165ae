import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { LINES } from '../../src/content/lines.ts';
import { pass } from '../../src/stations/knife/measures/bench.ts';
import { weightedScore } from '../../src/scoring/scorecard.ts';
import { weigh } from '../../src/scoring/weighing.ts';
import { load, planFor, toastFor, verdictOf } from '../support/cooking.ts';

const knifeAngle = (angle) => ({ type: 'knife.angle', steps: Math.round(100 * angle) });
const ROLES = ['colour', 'evenness', 'presence', 'texture', 'mess'];
const totalOf = (scores, weights) => {
  const findings = ROLES.map((role, index) => ({
    role,
    advice: '',
    criterion: { key: String(index), score: scores[index], weight: weights[index] },
  }));
  return weightedScore(weigh(findings, {}).map(({ criterion }) => criterion));
};

test('a worse mark on any one criterion never raises the total', () => {
  const five = (each) => fc.array(each, { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(
      five(fc.nat(10)),
      five(fc.integer({ min: 1, max: 20 })),
      fc.nat(4),
      fc.nat(10),
      (scores, weights, which, worse) => {
        expect(
          totalOf(scores.with(which, Math.min(worse, scores[which])), weights),
        ).toBeLessThanOrEqual(totalOf(scores, weights));
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});

const dip = [{ type: 'knife.dip' }, 0.7];
const spreadAt = (angle) => [knifeAngle(angle), dip, pass(), dip, pass(), dip, pass()].flat();

test.each([
  ['raw bread', [load('white'), toastFor(0.1), spreadAt(0.3)]],
  ['the wrong bread', [load('wholemeal'), toastFor(14.8), spreadAt(0.3)]],
  ['no marmalade', [load('white'), toastFor(13.3)]],
])('day 8 with %s is a C at best', async (_, steps) => {
  expect((await verdictOf(planFor(8), steps)).score).toBeLessThanOrEqual(5);
});

describe('the advice, followed, raises the criterion that it is on', () => {
  const toast = (bread) => [...load(bread), ...toastFor(14)];
  const scrapes = (angle, count) => [
    knifeAngle(angle),
    ...Array.from({ length: count }, pass).flat(),
  ];
  const roast = (seconds) => [
    { type: 'oven.dial', level: 8 },
    ...[true, false].flatMap((inside) => [
      { type: 'oven.door', open: true },
      { type: 'oven.tray', inside },
      0.7,
      { type: 'oven.door', open: false },
      ...(inside ? [seconds] : []),
    ]),
  ];

  test.each([
    [
      'spread.coverage',
      /Lay the blade flatter/,
      10,
      [load('fruit'), toastFor(11), spreadAt(0.62)],
      [load('fruit'), toastFor(11), spreadAt(0.42)],
    ],
    [
      'spread.thickness',
      /Tilt the blade steeper/,
      9,
      [toast('wholemeal'), spreadAt(0.3)],
      [toast('wholemeal'), spreadAt(0.57)],
    ],
    [
      'bench.spill',
      /A thin coat clings/,
      10,
      [load('fruit'), toastFor(11), spreadAt(0.1), 5],
      [load('fruit'), toastFor(11), spreadAt(0.42), 5],
    ],
    ['rescue.char', /past the red mark/, 6, [scrapes(0.5, 2)], [scrapes(0.8, 2)]],
    ['roast.colour', /Leave it in/, 13, [roast(20)], [roast(29)]],
  ])('%s: %s', async (key, advice, day, poor, better) => {
    const before = await verdictOf(planFor(day), poor);
    const after = await verdictOf(planFor(day), better);
    expect(before.by[key].advice).toMatch(advice);
    expect(after.by[key]?.score ?? 10).toBeGreaterThan(before.by[key].score + 3);
    expect(after.score).toBeGreaterThan(before.score);
  });
});

test('the judge has a choice of lines for all that can be remarked on', () => {
  const shades = 'right nearlyThere justPast pale dark raw burnt';
  const topics = {
    toast: `${shades} patchy lopsided char cool`,
    order: 'wrongFood absent wrongMethod',
    stack: 'right apart',
    roast: `${shades} patchy lopsided blister collapse`,
    sear: `${shades} char oneSided lopsided level`,
    grill: `${shades} unlike char flared ash`,
    through: 'right under over',
    fire: 'handled avoided water towel',
    crust: `${shades} patchy lopsided char cracked`,
    plate: 'together cool',
    spread: 'right absent island patchy smear thin thick damaged spilt',
    rind: 'scattered clumped missing none one',
    rescue: 'right char damaged',
    baste: 'missed bitter',
    core: 'right under over unrested',
    'egg.middle': 'right under over',
    hob: 'unsalted breathed breathless mean greasy boiledOver',
    bench: 'alarm gull',
    grade: 'S A B C D F',
  };
  const needed = Object.entries(topics).flatMap(([subject, situations]) =>
    situations.split(' ').map((situation) => `${subject}.${situation}`),
  );
  expect(needed.filter((topic) => (LINES[topic]?.length ?? 0) < 2)).toEqual([]);
});
