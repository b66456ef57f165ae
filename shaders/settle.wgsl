// Takes back the spread that `level` worked out: the slice its own texels, and the plate the rest.
#include "surface.wgsl"

struct Job {
  surface: u32,
  source: u32,  // the scratch
  onFood: u32,  // 1 for the slice, 0 for the plate
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let levelled = texelAt(job.source, id.x, id.y);
  let mine = min(load(levelled, MASK), 1u) == job.onFood;
  store(texelAt(job.surface, id.x, id.y), SPREAD, select(0u, load(levelled, SPREAD), mine));
}
