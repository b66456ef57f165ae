import type { Rgb } from '../../engine/math/ramp.ts';

/** Of the rim of each place's plate, and so of its ticket. They differ in lightness as well as hue. */
export const PLATE_COLOURS: readonly Rgb[] = [
  [38, 84, 172],
  [200, 50, 44],
  [44, 142, 92],
  [238, 184, 40],
];
