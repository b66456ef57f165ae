// Wipes a blade and loads it afresh.
#include "blade.wgsl"

struct Job {
  surface: u32, // the blade's
  mass: u32,    // up to AMOUNT_MAX
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  addWaste(job.surface, entry(job.surface, LOAD));
  setEntry(job.surface, LOAD, job.mass);
  // With only the load inside the mask, the statistics of this surface are the load.
  store(texelAt(job.surface, LOAD, 0u), MASK, AMOUNT_ONE);
}
