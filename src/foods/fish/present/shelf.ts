import type { Rgb } from '../../../engine/math/ramp.ts';
import { onTray, rowOf } from '../../../render/larder/holders.ts';
import { ball, cutOf, speckled, spindle } from '../../../render/larder/morsels.ts';
import type { ShelfProps } from '../../../render/larder/shelf-prop.ts';
import { assemble } from '../../../render/modelling/parts.ts';

const GIRTHS = [
  0.012, 0.06, 0.09, 0.108, 0.118, 0.122, 0.12, 0.112, 0.1, 0.086, 0.068, 0.046, 0.024,
];
const BARS: readonly Rgb[] = [
  [58, 132, 150],
  [20, 44, 72],
];
const TAIL = [
  { x: 0.44, y: 0.5 },
  { x: 0.62, y: 0.35 },
  { x: 0.56, y: 0.5 },
  { x: 0.62, y: 0.65 },
];

/** It is shown whole, as a fillet is hard to tell from a distance. */
export const SHELF: ShelfProps = () => {
  const body = spindle(0.72, GIRTHS, 0.2, ({ z }, along) =>
    z < 0.02 ? BARS[Math.round(along * (GIRTHS.length - 1)) % 2]! : [196, 208, 216],
  );
  const eye = ball([0.02, 0.012, 0.02], 0.1, speckled([16, 16, 20])).translate(-0.27, 0.1, 0);
  const tail = cutOf(TAIL, 0.85, 0.07, 0.4, speckled([44, 76, 100])).translate(0.37, 0, 0);
  const fish = assemble([body.scale(1, 0.55, 1), eye, tail]).translate(-0.05, 0, 0);
  return onTray(fish, rowOf(2, 0.3));
};
