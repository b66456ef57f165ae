// Ways of working the bowl, and a liquid in the pan, by the clock.
import { GRID_MIDDLE } from '../../src/engine/math/geometry.ts';
import { whiskAt } from '../../src/stations/bowl/state.ts';
import { LAPS } from '../../src/stations/bowl/strokes.ts';
import { lapOf } from '../../src/stations/hob/prompts/signs.ts';
import { handAt } from '../../src/stations/hob/rules/state.ts';
import { dial, putIn } from './hob.ts';
import { recipeDay } from './recipes.ts';

export const [tap, open, pick, add] = ['tap', 'open', 'pick', 'add'].map((name) => [
  { type: `bowl.${name}` },
  0.6,
]);
export const taps = (count) => Array(count).fill(tap).flat();
/** The reference egg takes three taps. */
export const cracked = [...taps(3), ...open];

function along(moveTo, path, laps, secondsEach) {
  const points = Array.from({ length: laps }, () => path).flat();
  const stroke = points.flatMap((point) => [moveTo(point, true), secondsEach]);
  return [moveTo(path[0], false), ...stroke, moveTo(path.at(-1), false)];
}

export const whisked = (laps, secondsEach = 0.05) => [
  ...along(whiskAt, LAPS, laps, secondsEach),
  0.4,
];
/** A lap of the spatula takes 2.3 s, and one of the pan too. */
export const stirred = (laps) => along(handAt, [0.3, 0.13].flatMap(lapOf), laps, 4 / 60);
export const circled = (laps) => along(handAt, lapOf(0.36), laps, 8 / 60);
export const ladled = (seconds = 1.6, at = GRID_MIDDLE) => [
  handAt(at, true),
  seconds,
  handAt(at, false),
];
export const dribbled = along(
  handAt,
  [0.2, 0.3, 0.4, 0.6, 0.7, 0.8].map((x) => ({ x, y: 0.5 })),
  1,
  0.26,
);

/** Warms the pan, and puts in what is next. */
export const intoPan = (level, seconds = 6) => [dial(level), seconds, ...putIn];

/** One food, and verbs that are done to it in turn. */
export function doneTo(food, ...verbs) {
  return recipeDay(
    { a: food },
    verbs.map((verb) => ({ do: verb, item: 'a' })),
  );
}

export const BATTER_DAY = recipeDay({ a: 'flour', b: 'egg', c: 'milk' }, [
  { do: 'whisk', item: ['a', 'b', 'c'] },
]);
