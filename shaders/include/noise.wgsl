#include "fixed.wgsl"
#include "hash.wgsl"

const LATTICE_STRIDE = 4099u;

// Hashed rather than stored, so there is no edge to read past.
fn latticeValue(seed: u32, column: u32, row: u32) -> u32 {
  return fractionPart(scramble(seed + column + row * LATTICE_STRIDE));
}

// The noise where a line of the grid crosses a row of the lattice.
fn crossing(seed: u32, column: u32, across: u32, row: u32) -> u32 {
  return blend(latticeValue(seed, column, row), latticeValue(seed, column + 1u, row), across);
}

// The lattice cell round a point, from which the noise above it costs half the hashes, or none.
struct NoiseCell {
  seed: u32,
  column: u32,
  across: u32,
  row: u32,
  below: u32,
  above: u32,
}

// Positions are in lattice cells, as factors.
fn noiseCell(seed: u32, x: u32, y: u32) -> NoiseCell {
  let column = wholePart(x);
  let row = wholePart(y);
  let across = ease(fractionPart(x));
  let below = crossing(seed, column, across, row);
  return NoiseCell(seed, column, across, row, below, crossing(seed, column, across, row + 1u));
}

// The cell round a point that is in this one, or in the next one up.
fn climb(cell: NoiseCell, y: u32) -> NoiseCell {
  var next = cell;
  if (y >= (cell.row + 1u) * FACTOR_ONE) {
    next.row++;
    next.below = cell.above;
    next.above = crossing(cell.seed, cell.column, cell.across, next.row + 1u);
  }
  return next;
}

// Smooth noise from 0 to 1.
fn noiseIn(cell: NoiseCell, y: u32) -> u32 {
  return blend(cell.below, cell.above, ease(fractionPart(y)));
}

fn valueNoise(seed: u32, x: u32, y: u32) -> u32 {
  return noiseIn(noiseCell(seed, x, y), y);
}
