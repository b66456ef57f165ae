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
const LANES = 128u;

fn cellMean(job: Job, cell: u32) -> u32 {
  let tile = tileOf(job.surface);
  let left = (cell % GLANCE_CELLS_ACROSS) * CELL_TEXELS;
  let bottom = (cell / GLANCE_CELLS_ACROSS) * CELL_TEXELS;
  var count = 0u;
  var sum = 0u;
  for (var y = bottom; y < bottom + CELL_TEXELS; y++) {
    for (var x = left; x < left + CELL_TEXELS; x++) {
      let texel = tile + vec2u(x, y);
      if (load(texel, MASK) > 0u) {
        count++;
        sum += toReading(load(texel, job.field));
      }
    }
  }
  if (2u * count < CELL_TEXELS * CELL_TEXELS) {
    return GLANCE_EMPTY;
  }
  return sum / count;
}

@compute @workgroup_size(128)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  for (var cell = id.x; cell < GLANCE_CELLS_ACROSS * GLANCE_CELLS_ACROSS; cell += LANES) {
    results[id.z].cells[cell] = cellMean(job, cell);
  }
}
