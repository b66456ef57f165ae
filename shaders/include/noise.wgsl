#include "fixed.wgsl"
#include "hash.wgsl"

const LATTICE_STRIDE = 4099u;

// Hashed rather than stored, so there is no edge to read past.
fn latticeValue(seed: u32, column: u32, row: u32) -> u32 {
  return fractionPart(scramble(seed + column + row * LATTICE_STRIDE));
}

// Smooth noise from 0 to 1. The position is in lattice cells, as factors.
fn valueNoise(seed: u32, x: u32, y: u32) -> u32 {
  let column = wholePart(x);
  let row = wholePart(y);
  let across = ease(fractionPart(x));
  let below = blend(latticeValue(seed, column, row), latticeValue(seed, column + 1u, row), across);
  let above = blend(latticeValue(seed, column, row + 1u), latticeValue(seed, column + 1u, row + 1u), across);
  return blend(below, above, ease(fractionPart(y)));
}
