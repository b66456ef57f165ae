// Empties every field of a surface.
#include "surface.wgsl"

struct Job {
  surface: u32,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = texelAt(jobs[id.z].surface, id.x, id.y);
  for (var field = 0u; field < FIELD_COUNT; field++) {
    store(texel, field, 0u);
  }
}
