// Tips a heap of coals onto a bed.
#include "coals.wgsl"
#include "disc.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  stacking: Stacking,
  x: u32,         // the middle of the heap in grid widths; factors, 0..1
  y: u32,
  steepness: u32, // 1 ÷ its radius in grid widths; factor, up to 64
  height: u32,    // as a share of the deepest that coals can lie; factor, 0..1
  alight: u32,    // the share of them that is glowing; factor, 0..1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// The heap is level on all but the outer third of its disc.
const SLOPE_STEEPNESS = 3u; // @slider 1..8 per radius

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let across = offMiddle(id.x, job.x, job.steepness);
  var lumps = noiseCell(job.stacking.seed, centreOf(id.x) * LUMPS, centreOf(rowOf(id, 0u)) * LUMPS);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    lumps = climb(lumps, centreOf(y) * LUMPS);
    if (load(texel, MASK) > 0u) {
      let deepest = deepestFor(job.stacking, noiseIn(lumps, centreOf(y) * LUMPS));
      let inside = dome(across, offMiddle(y, job.y, job.steepness));
      let slope = ease(min(inside * SLOPE_STEEPNESS, FACTOR_ONE));
      let depth = load(texel, DEPTH);
      let added = min(scale(deepest, times(job.height, slope)), excess(deepest, depth));
      store(texel, DEPTH, depth + added);
      store(texel, ZONE, min(load(texel, ZONE) + scale(added, job.alight), AMOUNT_MAX));
    }
  }
}
