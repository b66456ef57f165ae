import { blend, ease, fractionPart, wholePart } from './fixed.ts';
import { scramble } from './hash.ts';

const LATTICE_STRIDE = 4099;

/** Hashed rather than stored, so there is no edge to read past. */
function latticeValue(seed: number, column: number, row: number): number {
  return fractionPart(scramble(seed + column + row * LATTICE_STRIDE));
}

/** Smooth noise from 0 to 1. The position is in lattice cells, as factors. */
export function valueNoise(seed: number, x: number, y: number): number {
  const column = wholePart(x);
  const row = wholePart(y);
  const across = ease(fractionPart(x));
  const below = blend(latticeValue(seed, column, row), latticeValue(seed, column + 1, row), across);
  const above = blend(
    latticeValue(seed, column, row + 1),
    latticeValue(seed, column + 1, row + 1),
    across,
  );
  return blend(below, above, ease(fractionPart(y)));
}
