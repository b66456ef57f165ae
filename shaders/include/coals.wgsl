// A bed of coals: DEPTH is their depth, and ZONE how much of that depth is glowing.
#include "surface.wgsl"
#include "noise.wgsl"

const LUMPS = 15u; // @slider 4..32 across the grid

// Coals do not stack level. This is the same for every job on one bed.
struct Stacking {
  seed: u32,
  deepest: u32,   // amount
  lumpiness: u32, // the share of that by which a hollow falls short; factor, 0..1
}

// How deep coals can lie where the bed's noise is `lump`.
fn deepestFor(stacking: Stacking, lump: u32) -> u32 {
  return scale(stacking.deepest, blend(FACTOR_ONE - stacking.lumpiness, FACTOR_ONE, lump));
}
