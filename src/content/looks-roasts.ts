import type { Rgb } from './looks.ts';

/** Colours by browning, in rising order of browning. */
export type Ramp = readonly (readonly [browning: number, colour: Rgb])[];

/** Wet coral, then scarlet, brick, mahogany and char. Every stop is darker than the last. */
const TOMATO_RAMP: Ramp = [
  [0, [255, 128, 110]],
  [0.15, [250, 102, 80]],
  [0.3, [238, 80, 50]],
  [0.45, [220, 64, 28]],
  [0.6, [196, 54, 16]],
  [0.7, [170, 46, 14]],
  [0.85, [128, 36, 16]],
  [1, [82, 30, 18]],
  [1.2, [36, 22, 19]],
  [1.6, [20, 18, 18]],
];

/** The flesh of each roast, by its id. */
export const ROAST_RAMPS: Readonly<Record<string, Ramp>> = { tomatoes: TOMATO_RAMP };
