// Tips a heap of coals onto a bed.
#include "coals.wgsl"
#include "disc.wgsl"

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
const SLOPE_STEEPNESS = 3u;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let texel = texelAt(job.surface, id.x, id.y);
  if (load(texel, MASK) == 0u) {
    return;
  }
  let slope = ease(min(dome(id.x, id.y, job.x, job.y, job.steepness) * SLOPE_STEEPNESS, FACTOR_ONE));
  let deepest = deepestAt(job.stacking, id.x, id.y);
  let depth = load(texel, SPREAD);
  let added = min(scale(deepest, times(job.height, slope)), excess(deepest, depth));
  store(texel, SPREAD, depth + added);
  store(texel, HEAT, min(load(texel, HEAT) + scale(added, job.alight), AMOUNT_MAX));
}
