// Gives a face the mask of its pieces, and each piece its own share of the heat.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  source: u32, // its pieces: a surface that no job of this op writes
  paces: array<u32, MOST_PIECES>, // factors
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  // A pointer, because a copy of the job would be a copy of all its paces.
  let job = &jobs[id.z];
  let tile = tileOf(job.surface);
  let source = tileOf(job.source);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let at = vec2u(id.x, rowOf(id, step));
    let depth = load(source + at, MASK);
    let pace = job.paces[load(source + at, PIECE) % MOST_PIECES];
    let heat = min(scale(load(tile + at, HEAT), pace), AMOUNT_MAX);
    store(tile + at, MASK, depth);
    store(tile + at, HEAT, select(0u, heat, depth > 0u));
  }
}
