// A coarse picture of one field: about what a player takes in at a look.
#include "surface.wgsl"

struct Job {
  surface: u32,
  field: u32,
}

struct Glance {
  // The mean reading of each cell, or GLANCE_EMPTY where most of it is off the food.
  cells: array<u32, GLANCE_CELLS_ACROSS * GLANCE_CELLS_ACROSS>,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;
@group(0) @binding(2) var<storage, read_write> results: array<Glance>;

const CELL_TEXELS = GRID_SIZE / GLANCE_CELLS_ACROSS;
const CELLS = GLANCE_CELLS_ACROSS * GLANCE_CELLS_ACROSS;
const LANES = 128u;
// A tally counts texels above this place, and sums their readings below it.
const ONE_TEXEL = CELL_TEXELS * CELL_TEXELS * (READING_MAX + 1u);

fn cellMean(job: Job, cell: u32) -> u32 {
  let corner = vec2u(cell % GLANCE_CELLS_ACROSS, cell / GLANCE_CELLS_ACROSS) * CELL_TEXELS;
  var tally = 0u;
  for (var y = 0u; y < CELL_TEXELS; y++) {
    for (var x = 0u; x < CELL_TEXELS; x++) {
      let texel = tileOf(job.surface) + (corner + vec2u(x, y));
      tally += select(0u, ONE_TEXEL + toReading(load(texel, job.field)), load(texel, MASK) > 0u);
    }
  }
  let count = tally / ONE_TEXEL;
  if (2u * count < CELL_TEXELS * CELL_TEXELS) {
    return GLANCE_EMPTY;
  }
  return tally % ONE_TEXEL / count;
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  for (var first = 0u; first < CELLS; first += LANES) {
    results[id.z].cells[first + id.x] = cellMean(job, first + id.x);
  }
}
