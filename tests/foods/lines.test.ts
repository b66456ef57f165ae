import { expect, test } from 'vitest';

import { FOODS, VERBS } from '../../src/content/catalogue.ts';
import { LINES } from '../../src/content/lines.ts';
import { fieldOf, SURFACE_WORDS, TEXELS } from '../../src/engine/fields/layout.ts';
import { amountOf } from '../../src/engine/math/fixed.ts';
import { newInside } from '../../src/sim/items/inside.ts';
import { COOKING } from '../../src/sim/tuning.ts';
import { celsius } from '../../src/heat/core.ts';
import { judgeCooking } from '../../src/scoring/cooking.ts';
import { LINES as GENERAL } from '../../src/scoring/lines.ts';

const MARKING = { weight: 1, full: 0.03, none: 0.3 };
const DEGREES = { weight: 1, full: 4, none: 12 };
const MANNER = {
  dish: 'test',
  group: '',
  standards: { colour: MARKING, evenness: MARKING, sides: MARKING, char: MARKING },
  advice: { pale: '', dark: '', uneven: '', char: '', under: '', over: '' },
};

/** The browning of each face, by a texel's number. Together they bring about every situation. */
const PLATES = [
  ...[0, 0.2, 0.42, 0.5, 0.58, 0.8, 1.2].map((browning) => [() => browning]),
  [(texel) => 0.3 + 0.4 * (texel % 2)],
  [(texel) => 0.2 + (0.6 * texel) / TEXELS],
  [() => 0.2, () => 0.7],
  [() => 0.2, () => 0.5, () => 0.7],
].map((faces) => faces.map((at) => Float32Array.from({ length: TEXELS }, (_, texel) => at(texel))));

const PLATE_WORDS = new Map(
  PLATES.flat().map((browning) => {
    const words = new Uint32Array(SURFACE_WORDS);
    fieldOf(words, 'mask').fill(1);
    fieldOf(words, 'browning').set(Array.from(browning, amountOf));
    return [browning, words];
  }),
);

function remarksOn(food, verb, wanted, brownings, middleCelsius) {
  // It is one heat all through, in air as warm as itself. A face's handle is its browning.
  const kelvin = celsius(middleCelsius);
  const inside = newInside({ ...food, startKelvin: kelvin });
  const faces = [...brownings, brownings.at(-1)];
  const items = [0, 2]
    .filter((first) => first < brownings.length)
    .map((first) => ({ food: food.id, inside, cooked: {}, faces: faces.slice(first, first + 2) }));
  const served = {
    kitchen: { items, env: { ambientKelvin: kelvin, gust: 0 } },
    setup: { cooking: COOKING, foods: FOODS },
    standards: { core: DEGREES, through: DEGREES },
    wordsOf: (face) => PLATE_WORDS.get(face),
  };
  const order = { verb, portion: { food }, isLast: true, wanted };
  return judgeCooking(order, MANNER, served).flatMap(({ remark }) => remark ?? []);
}

function everyRemarkOn(food, verb) {
  const { browning, core } = food.verbs[verb];
  const done = core ?? food.throughKelvin - celsius(0) + DEGREES.full;
  const middle = core === undefined ? { through: true } : { core };
  const outsides = browning === undefined ? [] : PLATES;
  return [
    ...outsides.flatMap((faces) => remarksOn(food, verb, { browning: 0.5 }, faces, done)),
    ...[-20, 0, 20].flatMap((miss) => remarksOn(food, verb, middle, PLATES[0], done + miss)),
  ];
}

const PAIRS = Object.values(FOODS).flatMap((food) =>
  Object.keys(food.verbs)
    .filter((verb) => VERBS[verb]?.heatsIn)
    .map((verb) => ({ food, verb, remarks: everyRemarkOn(food, verb) })),
);

test.each(PAIRS)('the judge has lines for $food.id by $verb', ({ food, verb, remarks }) => {
  for (const { topics, facts } of remarks) {
    const lines = topics.flatMap((topic) => LINES[topic] ?? []);
    expect(lines.length, topics.join()).toBeGreaterThanOrEqual(2);
    for (const [, name] of lines.join().matchAll(/\{(\w+)\}/g))
      expect(Object.keys(facts), topics.join()).toContain(name);
  }
  const own = remarks
    .flatMap(({ topics }) => topics)
    .filter((topic) => topic.includes(`.${verb}.`) && topic.endsWith('.right'));
  expect(
    own.some((topic) => topic in LINES),
    `praise for ${food.id} by ${verb}`,
  ).toBe(true);
});

test('every line of a food, and every general one, can be said', () => {
  const asked = [
    ...PAIRS.flatMap(({ remarks }) => remarks),
    ...remarksOn(FOODS.egg, 'fry', { browning: 0.5 }, PLATES[0], 20),
  ].flatMap(({ topics }) => topics);
  const ofFoods = import.meta.glob('../../src/foods/*/lines.ts', { eager: true, import: 'LINES' });
  const written = [GENERAL, ...Object.values(ofFoods)].flatMap(Object.keys);
  expect(written.filter((topic) => !asked.includes(topic))).toEqual([]);
});
