// Melts spread into warm crumb, until the crumb is full.
#include "melting.wgsl"

// Both are readings.
struct Job {
  surface: u32,
  melting: u32,  // the most that melts in this step
  capacity: u32, // the most that crumb holds
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  meltAt(texelAt(job.surface, id.x, id.y), job.melting, job.capacity);
}
