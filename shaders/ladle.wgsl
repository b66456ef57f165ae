// Pours the same depth onto every texel of a small disc of a film. What falls outside the rim, or
// finds no room, is added to the film's `spilt`, so that every unit is accounted for.
#include "surface.wgsl"

struct Job {
  surface: u32,
  x: u32,      // the texel under the middle of the stream, 0..127
  y: u32,
  radius: u32, // in texels, 0..15
  depth: u32,  // reading
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const PATCH_TEXELS = 32u;

var<workgroup> missed: atomic<u32>;

@compute @workgroup_size(PATCH_TEXELS)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let radius = i32(job.radius);
  let across = i32(id.x) - radius;
  var spilt = 0u;
  for (var up = -radius; up <= radius; up++) {
    if (across * across + up * up <= radius * radius) {
      let cell = vec2u(u32(i32(job.x) + across), u32(i32(job.y) + up));
      var laid = 0u;
      if (max(cell.x, cell.y) < GRID_SIZE && load(tile + cell, MASK) > 0u) {
        let depth = load(tile + cell, DEPTH);
        laid = min(job.depth, toReading(AMOUNT_MAX - depth));
        store(tile + cell, DEPTH, depth + fromReading(laid));
      }
      spilt += job.depth - laid;
    }
  }

  atomicAdd(&missed, spilt);
  workgroupBarrier();
  if (id.x == 0u) {
    store(tile, SPILT, min(load(tile, SPILT) + atomicLoad(&missed), AMOUNT_MAX));
  }
}
