#include "surface.wgsl"

// The square of the distance from a disc's middle along one axis, in radii and held to 1.
// The middle is in grid widths, and the steepness is 1 ÷ the radius.
fn offMiddle(coordinate: u32, middle: u32, steepness: u32) -> u32 {
  let at = centreOf(coordinate);
  let radii = min(scale(steepness, excess(at, middle) + excess(middle, at)), FACTOR_ONE);
  return times(radii, radii);
}

// A dome over the disc, from `offMiddle` along each axis: 1 at its middle, and 0 from its rim outward.
fn dome(across: u32, up: u32) -> u32 {
  return excess(FACTOR_ONE, across + up);
}
