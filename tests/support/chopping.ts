// Knife work, as commands and waits for `cookBy`. Places are in the food's grid.
import { stroke } from '../../src/stations/board/measures/bench.ts';
import { recipeDay } from './recipes.ts';

/** Enough for any food to be sawn through. */
export const SAWN = 4;
/** Of the reference foods: where each ends on the right and at the back, and the millimetres across its grid. */
const ENDS = {
  potato: { x: 0.5 + 44 / 132, y: 0.5 + 31 / 132, grid: 132 },
  tomato: { x: 0.5 + 28 / 132, y: 0.5 + 35 / 132, grid: 132 },
  loaf: { x: 0.5 + 0.55 / 1.5, grid: 165 },
};

export const line = (fromX, fromY, toX, toY, saws = 0) =>
  stroke(
    [
      { x: fromX, y: fromY },
      { x: toX, y: toY },
    ],
    saws,
  );

/** A cut from back to front at each of these millimetres from the right. `askew` moves its near end. */
export function cutsAt(food, places, saws = 0, askew = 0) {
  const { x, grid } = ENDS[food];
  return places.flatMap((at) =>
    line(x - (at - askew) / grid, 0.9, x - (at + askew) / grid, 0.1, saws),
  );
}

/** The same from left to right, at millimetres from the back. */
export function crossCutsAt(food, places) {
  const { y, grid } = ENDS[food];
  return places.flatMap((at) => line(0, y - at / grid, 1.15, y - at / grid));
}

export const every = (pitch, count) => Array.from({ length: count }, (_, nth) => pitch * (nth + 1));
export const evenDice = [
  ...cutsAt('potato', every(14.7, 5)),
  ...crossCutsAt('potato', every(15.5, 3)),
];
export const raggedDice = [
  ...cutsAt('potato', [6, 12, 18, 24, 50, 56, 62]),
  ...crossCutsAt('potato', [8, 14, 20, 46, 52]),
];

export function choppingDay(food, keys = {}, ...verbs) {
  const steps = [
    { do: 'chop', item: 'a', ...keys },
    ...verbs.map((verb) => ({ do: verb, item: 'a' })),
  ];
  return recipeDay({ a: food }, steps);
}

export const friedFor = (seconds) => [
  { type: 'hob.dial', level: 7 },
  8,
  { type: 'carry', item: 'a', to: 'hob.pan' },
  seconds / 2,
  { type: 'hob.flip' },
  seconds / 2,
  { type: 'hob.food', inside: false },
  1,
];
