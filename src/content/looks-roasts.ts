import type { Rgb } from '../foods/bread/looks.ts';

/** Colours by browning, in rising order of browning. */
export type Ramp = readonly (readonly [browning: number, colour: Rgb])[];

/** Wet coral, then scarlet, brick, mahogany and char. Every stop is darker than the last. */
const TOMATO_RAMP: Ramp = [
  [0, [255, 128, 110]],
  [0.15, [250, 102, 80]],
  [0.3, [238, 80, 50]],
  [0.45, [228, 70, 30]],
  [0.6, [212, 60, 18]],
  [0.7, [192, 54, 14]],
  [0.85, [140, 40, 16]],
  [1, [82, 30, 18]],
  [1.2, [36, 22, 19]],
  [1.6, [20, 18, 18]],
];

/** The flesh of each roast, by its id. */
export const ROAST_RAMPS: Readonly<Record<string, Ramp>> = { tomatoes: TOMATO_RAMP };
