import { type Outline, type Point, roundCorners } from '../../engine/math/geometry.ts';
import { randomStream } from '../../engine/math/random.ts';

/** A face's 128×128 grid spans this many slice widths (one width is 11 cm) each way. */
export const SLICE_GRID_WIDTHS = 1.2;

/** The cross-section of a loaf, in slice widths. */
export interface Loaf {
  readonly width: number;
  readonly height: number;
  /** Height of the domed top. */
  readonly dome: number;
  /** How far the tin pinches the sides in under the dome. Negative for a free-form loaf. */
  readonly waist: number;
  /** Size of the bottom corners. */
  readonly corner: number;
}

/** No two slices are cut alike: each control point strays by up to this many slice widths. */
const WOBBLE_WIDTHS = 0.011;
const ROUNDING_PASSES = 2;

/** The right half of the loaf from the base up, about the slice's centre. */
function rightHalf({ width, height, dome, waist, corner }: Loaf): Point[] {
  const side = width / 2;
  const base = -height / 2;
  const top = height / 2;
  const shoulder = top - dome;
  const wall = side - Math.max(waist, 0) * 0.7;
  return [
    { x: wall - 2 * corner, y: base },
    { x: wall - corner * 0.35, y: base },
    { x: wall - corner * 0.1, y: base + corner * 1.6 },
    { x: wall, y: (base + shoulder) / 2 },
    { x: side - Math.abs(waist) * 1.25, y: shoulder - 0.07 },
    { x: side + Math.min(waist, 0) * 2.2, y: shoulder + dome * 0.12 },
    { x: side * 0.97 + Math.min(waist, 0) * 3.4, y: shoulder + dome * 0.62 },
    { x: side * 0.5 + Math.min(waist, 0), y: top },
  ];
}

/**
 * A slice's outline in its grid's coordinates (0..1, y up, counter-clockwise). The mask and the
 * mesh are both made from it.
 */
export function sliceOutline(loaf: Loaf, seed: number): Outline {
  const random = randomStream(seed, 'slice outline');
  const right = rightHalf(loaf);
  const left = right.map(({ x, y }) => ({ x: -x, y })).toReversed();
  const toGrid = (widths: number): number =>
    0.5 + (widths + random.between(-WOBBLE_WIDTHS, WOBBLE_WIDTHS)) / SLICE_GRID_WIDTHS;
  const corners = [...right, ...left].map(({ x, y }) => ({ x: toGrid(x), y: toGrid(y) }));
  return roundCorners(corners, ROUNDING_PASSES);
}

/** The grid of a loaf that has yet to be sliced spans this many slice widths each way. */
export const LOAF_GRID_WIDTHS = 1.5;

/** From above, with its cut end to the right. */
export function loafOutline({ width }: Loaf, length: number): Outline {
  const [x, y] = [length / 2 / LOAF_GRID_WIDTHS, width / 2 / LOAF_GRID_WIDTHS];
  return [
    { x: 0.5 - x, y: 0.5 - y },
    { x: 0.5 + x, y: 0.5 - y },
    { x: 0.5 + x, y: 0.5 + y },
    { x: 0.5 - x, y: 0.5 + y },
  ];
}
