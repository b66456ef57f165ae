// A bed over time. Left alone it only cools, more slowly under a lid and at once under water.
// Stoking lights what has gone dark, and burns the coals down for it.
#include "surface.wgsl"

// All but the surface are factors, 0..1.
struct Job {
  surface: u32,
  heatKept: u32,
  depthKept: u32,
  stoke: u32, // the share of the dark coals that is made to glow
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let texel = texelAt(job.surface, id.x, id.y);
  let depth = scale(load(texel, DEPTH), job.depthKept);
  let heat = scale(load(texel, ZONE), job.heatKept);
  store(texel, DEPTH, depth);
  store(texel, ZONE, heat + scale(excess(depth, heat), job.stoke));
}
