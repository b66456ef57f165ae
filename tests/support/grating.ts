import { BOARD, rub } from '../../src/stations/grater/state.ts';
import { carry, load, toastFor } from './cooking.ts';
import { roastFor } from './roasting.ts';

export const [knock, chill, turnFruit] = ['knock', 'chill', 'turn'].map((name) => ({
  type: `grater.${name}`,
}));

/** One press along a path, with no time passing. */
export const sweep = (path) => [...path.map((at) => rub(at, true)), rub(path.at(-1), false)];

/** To and fro over a square. With no more said, that covers a slice. */
export function rows(near = 0.13, far = 0.87, count = 8) {
  const ends = Array.from({ length: count }, (_, row) => {
    const y = near + ((far - near) * row) / (count - 1);
    return (row % 2 === 0 ? [near, far] : [far, near]).map((x) => ({ x, y }));
  });
  return sweep(ends.flat());
}

export const toastOnBoard = [...load('white'), ...toastFor(12), ...carry('toast', BOARD)];
export const cheeseOnToast = (grating = rows()) => [
  ...toastOnBoard,
  ...grating,
  ...carry('toast', 'oven.tray'),
];
export const topHeat = (on) => ({ type: 'oven.topHeat', on });
export const grillFor = (seconds = 29) => [topHeat(true), ...roastFor(seconds)];
