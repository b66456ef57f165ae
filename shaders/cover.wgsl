// Keeps a face's mask to where its film lies. Where the film has run off, the face is left bare.
#include "surface.wgsl"

struct Job {
  surface: u32,
  film: u32,     // a surface that no job of this op writes
  thinnest: u32, // any less is only a wet mark; amount
  slope: u32,    // grid widths inside the outline for each unit of depth past that; factor
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let texel = texelAt(job.surface, id.x, id.y);
  let depth = excess(load(texelAt(job.film, id.x, id.y), DEPTH), job.thinnest);
  let inside = min(scale(depth, job.slope), AMOUNT_ONE);
  store(texel, MASK, inside);
  if (inside == 0u) {
    store(texel, HEAT, 0u);
    store(texel, DRYNESS, 0u);
    store(texel, BROWNING, 0u);
  }
}
