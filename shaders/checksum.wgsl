// A 64-bit checksum of every word of one field, so that a checkpoint needs no readback of texels.
// A change to any one word changes it, and an empty field gives zero.
#include "surface.wgsl"
#include "patch.wgsl"
#include "hash.wgsl"

struct Job {
  surface: u32,
  field: u32,
}

struct Checksum {
  first: u32,
  second: u32,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;
@group(0) @binding(2) var<storage, read_write> results: array<Checksum>;

const GOLDEN_RATIO = 0x9e3779b9u;

var<workgroup> whole: array<atomic<u32>, 2>;

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  var sums = vec2u();
  for (var y = id.x / LANES_ACROSS; y < GRID_SIZE; y += LANES / LANES_ACROSS) {
    for (var x = id.x % LANES_ACROSS; x < GRID_SIZE; x += LANES_ACROSS) {
      // Odd, so that multiplying by it loses nothing.
      let place = (2u * (y * GRID_SIZE + x) + 1u) * GOLDEN_RATIO;
      let mixed = scramble(load(tile + vec2u(x, y), job.field) * place);
      sums += vec2u(mixed, scramble(mixed * place));
    }
  }

  atomicAdd(&whole[0], sums.x);
  atomicAdd(&whole[1], sums.y);
  workgroupBarrier();
  if (id.x == 0u) {
    results[id.z] = Checksum(atomicLoad(&whole[0]), atomicLoad(&whole[1]));
  }
}
