#include "surface.wgsl"

// In radii, held to 1.
fn offMiddle(at: u32, middle: u32, steepness: u32) -> u32 {
  return min(scale(steepness, excess(at, middle) + excess(middle, at)), FACTOR_ONE);
}

// A dome over a disc: 1 at its middle, which is in grid widths, and 0 from its rim outward.
// The steepness is 1 ÷ its radius.
fn dome(x: u32, y: u32, middleX: u32, middleY: u32, steepness: u32) -> u32 {
  let across = offMiddle(centreOf(x), middleX, steepness);
  let up = offMiddle(centreOf(y), middleY, steepness);
  return excess(FACTOR_ONE, times(across, across) + times(up, up));
}
