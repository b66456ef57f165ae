import { ADVICE } from '../../../src/stations/grater/advice.ts';
import { BOARD, rub } from '../../../src/stations/grater/state.ts';
import { carry } from '../../support/cooking.ts';
import { chill, knock, rows, sweep, turnFruit } from '../../support/grating.ts';
import { recipeDay } from '../../support/recipes.ts';
import { testAdvice } from '../support/advice.ts';

const alone = (food) => recipeDay({ top: food }, [{ do: 'grate', item: 'top' }]);
const overBread = (more) =>
  recipeDay({ top: 'cheddar', bread: 'white' }, [{ do: 'grate', item: 'top', on: 'bread' }], more);
const fetch = carry('bread', BOARD);
const covered = [...fetch, ...rows()];
const heap = rows(0.35, 0.65, 10);
const line = (from, to, y = 0.5) =>
  sweep([
    { x: from, y },
    { x: to, y },
  ]);
const times = (count, steps) => Array.from({ length: count }, () => steps).flat();
/** It is begun, and then held in a warm hand. */
const warmed = [
  ...line(0.4, 0.6),
  rub({ x: 0.6, y: 0.5 }, true),
  50,
  rub({ x: 0.6, y: 0.5 }, false),
];
const inBouts = times(5, [...rows(0.35, 0.65, 4), knock]);

testAdvice(ADVICE, {
  ungrated: { day: alone('cheddar'), mistaken: [1], advised: heap },
  small: { day: alone('cheddar'), mistaken: line(0.3, 0.7), advised: heap },
  elsewhere: { day: overBread(), mistaken: heap, advised: covered },
  scant: { day: overBread(), mistaken: [...fetch, ...rows(0.2, 0.8, 4)], advised: covered },
  heaped: { day: overBread(), mistaken: [...fetch, ...heap, ...heap], advised: covered },
  spilt: {
    day: overBread({ weights: { 'shreds.cover': 1 } }),
    mistaken: [...fetch, ...rows(0.13, 0.87, 6), ...times(5, line(0, 1, 0))],
    advised: covered,
  },
  smeared: {
    day: alone('cheddar'),
    mistaken: [...warmed, ...inBouts],
    advised: [...warmed, chill, 3.2, ...inBouts],
  },
  pith: {
    day: alone('lemon'),
    mistaken: times(4, line(0.2, 0.8)),
    advised: times(4, [...line(0.2, 0.8), turnFruit]),
  },
});
