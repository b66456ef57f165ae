import type { Seat } from '../../../render/food/food-model.ts';

// Lengths are in slice widths, about the middle of the plate.

export interface Plating {
  /** In the order in which they are filled. */
  readonly whole: readonly Seat[];
  /** For the judge: the pieces that stay whole, and the two parts of the one that is cut. */
  readonly judged: readonly Seat[];
  readonly halves: readonly [Seat, Seat];
  /** The grid's x at which it is cut, and how large all of them are shown to the judge. */
  readonly cutAt: number;
  readonly judgedScale: number;
}

const SHINGLED: readonly Seat[] = [
  [-0.4, 0.02, -0.12, 0.3, -0.06],
  [0.36, 0.08, -0.26, -0.3, -0.14],
  [0.04, 0.2, 0.36, 1.4, 0.24],
];

export const PLATINGS: Readonly<Record<string, Plating>> = {
  sausage: {
    whole: [
      [-0.04, 0, -0.15, 0.2, 0],
      [0.04, 0, 0.15, 0.2, 0],
      [-0.07, 0.01, -0.45, 0.22, 0],
      [0.08, 0.01, 0.45, 0.17, 0],
      [-0.05, 0.23, -0.29, 0.27, 0],
      [0.06, 0.23, 0.02, 0.13, 0],
    ],
    judged: [
      [-0.02, 0, -0.16, 0.16, 0],
      [0.04, 0, 0.13, 0.13, 0],
      [-0.08, 0.01, -0.45, 0.18, 0],
      [-0.08, 0.23, -0.3, 0.25, 0],
      [0.04, 0.23, -0.01, 0.06, 0],
    ],
    halves: [
      [-0.12, 0.01, 0.62, -0.5, 0.06],
      [0.22, 0.01, 0.6, -2.6, 0.06],
    ],
    cutAt: 0.52,
    judgedScale: 0.98,
  },
  burger: {
    whole: SHINGLED,
    judged: [
      [-0.36, 0.02, -0.22, 0.3, -0.06],
      [0.32, 0.1, -0.28, -0.3, -0.2],
    ],
    halves: [
      [-0.36, 0.1, 0.52, -1.25, 0.4],
      [0.38, 0.1, 0.52, -1.9, 0.4],
    ],
    cutAt: 0.5,
    judgedScale: 0.9,
  },
  chop: {
    whole: [
      [-0.05, 0.03, -0.32, 0.2, 0],
      [0.02, 0.05, 0.34, 0.1, 0],
      [0, 0.22, 0, 0.45, 0],
    ],
    judged: [
      [-0.26, 0.03, -0.28, 0.7, 0],
      [0.26, 0.12, -0.2, 0.55, -0.12],
    ],
    halves: [
      [-0.34, 0.1, 0.56, -1.25, 0.36],
      [0.36, 0.1, 0.56, -1.9, 0.36],
    ],
    cutAt: 0.46,
    judgedScale: 0.84,
  },
};
