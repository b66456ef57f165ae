import { lerp, progress } from './scalar.ts';

/** Points in rising order of x. */
export type Curve = readonly (readonly [x: number, y: number])[];

/** Straight between the points, and level beyond them. */
export function valueAt(curve: Curve, x: number): number {
  const above = curve.findIndex(([pointX]) => pointX > x);
  if (above === 0) return curve[0]![1];
  if (above === -1) return curve.at(-1)![1];
  const [fromX, fromY] = curve[above - 1]!;
  const [toX, toY] = curve[above]!;
  return lerp(fromY, toY, progress(x, fromX, toX));
}
