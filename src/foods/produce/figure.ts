// The figure of a fruit or a vegetable: round in section, and lying along its grid's x.
import type { Outline } from '../../engine/math/geometry.ts';
import { SLICE_METRES } from '../../sim/items/chopped.ts';

export interface Figure {
  /** From end to end, and across its middle. */
  readonly lengthMetres: number;
  readonly breadthMetres: number;
  /** From 0 for an egg's ends to 1 for a sausage's. */
  readonly bluntness: number;
  /** How much broader it is toward the right. */
  readonly taper: number;
}

const POINTS_ALONG = 12;

/** As a share of that at its middle, from -1 at its left end to 1 at its right. */
export function girthAt({ bluntness, taper }: Figure, along: number): number {
  const square = along * along;
  const eighth = square * square * square * square;
  const round = Math.sqrt(Math.max(0, 1 - square + bluntness * (square - eighth)));
  return round * (1 + taper * along);
}

/** From above. `width` is its grid's, in slice widths. */
export function outlineOf(figure: Figure, width: number): Outline {
  const half = (metres: number): number => metres / 2 / (width * SLICE_METRES);
  const side = (sign: number): Outline =>
    Array.from({ length: POINTS_ALONG }, (_, step) => {
      // Closer together toward the ends, where it curves most.
      const even = (2 * step) / POINTS_ALONG - 1;
      const along = (sign * even * (3 - even * even)) / 2;
      return {
        x: 0.5 + along * half(figure.lengthMetres),
        y: 0.5 - sign * girthAt(figure, along) * half(figure.breadthMetres),
      };
    });
  return [...side(1), ...side(-1)];
}
