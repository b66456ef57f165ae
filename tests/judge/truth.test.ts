// Every line has a condition, which is stated in conditions/ and worked out there from the plate itself.
import { expect, test } from 'vitest';

import { VERBS, FOODS } from '../../src/content/catalogue.ts';
import { DAYS } from '../../src/content/days.ts';
import { LINES } from '../../src/content/lines.ts';
import { REGULARS } from '../../src/content/service/regulars.ts';
import { findingsOnTicket } from '../../src/game/service/judging.ts';
import { verdictOn } from '../../src/game/verdict.ts';
import { signOffTopics } from '../../src/scoring/judge.ts';
import { EVERYTHING } from '../support/backends.ts';
import { morningDay } from '../support/mornings.ts';
import { pairDay, PAIRS } from '../support/recipes.ts';
import { patternOf } from './support/advice.ts';
import { findingsWithContext, randomPlates } from './support/plates.ts';

const SEEDS = Number(process.env.TRUTH_SEEDS ?? (EVERYTHING ? 8 : 1));

/** By topic, or by `*.` and the end of one: `[what it claims, whether that is so]`. */
const CONDITIONS = Object.assign(
  {},
  ...Object.values(import.meta.glob('./conditions/*.ts', { eager: true, import: 'CONDITIONS' })),
);
const ADVICE = Object.values(
  import.meta.glob(['../../src/scoring/**/advice.ts', '../../src/stations/*/advice.ts'], {
    eager: true,
  }),
).flatMap((file) => [file.ADVICE, file.SMOKE_ADVICE ?? {}].flatMap(Object.values).map(patternOf));

function conditionOf(topic) {
  const parts = topic.split('.');
  const endings = parts.slice(1).map((_, first) => `*.${parts.slice(first + 1).join('.')}`);
  return [topic, ...endings].map((key) => CONDITIONS[key]).find(Boolean);
}

/** A topic such as `steak.fry.dark` also claims the food and the verb. */
function hasItsSubject(topic, { task, pieces }) {
  const [subject, verb] = topic.split('.');
  const isFood = (food) => [food.id, food.kind].includes(subject);
  if (!task || !Object.values(FOODS).some(isFood)) return true;
  return pieces.some(({ food }) => isFood(food)) && (!(verb in VERBS) || verb === task.verb);
}

function falsehoodsIn(served) {
  const { scorecard } = verdictOn(served.kitchen, served.setup, served.wordsOf);
  const found = findingsWithContext(served);
  const claims = [
    ...found.flatMap((plate) =>
      (plate.finding.remark?.topics ?? []).map((topic) => [topic, plate]),
    ),
    ...signOffTopics(scorecard.score).map((topic) => [topic, { served, scorecard }]),
  ];
  const untrue = claims
    .filter(
      ([topic, plate]) =>
        topic in LINES && !(hasItsSubject(topic, plate) && conditionOf(topic)?.[1](plate)),
    )
    .map(
      ([topic, { finding }]) =>
        `${topic} at tick ${served.kitchen.tick} (${finding?.criterion.measured}): not so that ${conditionOf(topic)?.[0]}`,
    );
  const untested = found
    .filter(({ finding }) => !ADVICE.some((pattern) => pattern.test(finding.advice)))
    .map(({ finding }) => `in no table of advice: ${finding.advice}`);
  const garbled = [...scorecard.lines, ...found.map(({ finding }) => finding.advice)].filter(
    (text) => /[{}]|undefined|NaN/.test(text),
  );
  const sparse = found
    .map(({ finding }) => finding.remark?.topics ?? [])
    .filter(
      (topics) => topics.length > 0 && topics.flatMap((topic) => LINES[topic] ?? []).length < 2,
    )
    .map((topics) => `no choice of lines for ${topics.join(', ')}`);
  return [...untrue, ...untested, ...garbled, ...sparse];
}

async function falsehoodsOf(day, seeds) {
  const faults = new Set();
  for (const seed of seeds)
    for await (const served of randomPlates(day, seed))
      for (const fault of falsehoodsIn(served)) faults.add(`seed ${seed}: ${fault}`);
  return [...faults];
}

test('every topic has a condition, and every condition a topic', () => {
  const topics = Object.keys(LINES);
  expect(topics.filter((topic) => !conditionOf(topic))).toEqual([]);
  const used = new Set(topics.map(conditionOf));
  expect(Object.keys(CONDITIONS).filter((key) => !used.has(CONDITIONS[key]))).toEqual([]);
});

test.each(DAYS.map(({ number }) => number).filter((day) => EVERYTHING || day % 4 === 3))(
  'day %i: nothing false is said of random play',
  async (day) => {
    const seeds = Array.from({ length: SEEDS }, (_, index) => 100 * day + index);
    expect(await falsehoodsOf(day, seeds)).toEqual([]);
  },
);

test.each(PAIRS.filter((_, index) => EVERYTHING || index % 10 === 0))(
  '%s by %s: nor of this pair',
  async (food, verb) => {
    expect(await falsehoodsOf(pairDay(food, verb), [food.length])).toEqual([]);
  },
);

test.each(REGULARS.filter((_, index) => EVERYTHING || index % 4 === 1))(
  'nor of a plate for $name, late or cool as it may be',
  async ({ id, usual: { title, items, steps, hot = 45 } }) => {
    const day = morningDay([{ title, items, steps, hot, patience: 30 }]);
    const untrue = [];
    for await (const whole of randomPlates(day, id.length)) {
      if (whole.kitchen.items.length === 0) continue;
      const { warmth } = whole.standards;
      const served = {
        ...whole,
        standards: { ...whole.standards, warmth: { ...warmth, full: hot } },
      };
      const ofSteps = findingsWithContext(served).filter(({ task }) => task);
      const ofTiming = findingsOnTicket(0, whole, whole.wordsOf)
        .filter(({ role }) => role === 'timing')
        .map((finding) => ({ finding, served, ticket: 0 }));
      for (const plate of [...ofSteps, ...ofTiming])
        untrue.push(
          ...(plate.finding.remark?.topics ?? []).filter(
            (topic) => topic in LINES && !conditionOf(topic)[1](plate),
          ),
        );
    }
    expect(untrue).toEqual([]);
  },
);
