import type { Rgb } from './looks.ts';

/** Colours by browning, in rising order of browning. */
export type Ramp = readonly (readonly [browning: number, colour: Rgb])[];

/** Wet coral, then scarlet, brick, mahogany and char. Every stop is darker than the last. */
const TOMATO_RAMP: Ramp = [
  [0, [255, 122, 104]],
  [0.15, [253, 102, 80]],
  [0.3, [246, 82, 54]],
  [0.45, [228, 64, 32]],
  [0.6, [200, 50, 20]],
  [0.7, [174, 42, 16]],
  [0.85, [128, 36, 16]],
  [1, [82, 30, 18]],
  [1.2, [36, 22, 19]],
  [1.6, [20, 18, 18]],
];

/** The flesh of each roast, by its id. */
export const ROAST_RAMPS: Readonly<Record<string, Ramp>> = { tomatoes: TOMATO_RAMP };
