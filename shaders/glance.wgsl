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
// A tally counts texels above this place, and sums their readings below it.
const ONE_TEXEL = CELL_TEXELS * CELL_TEXELS * (READING_MAX + 1u);

// For each row of cells, a tally of every column of texels.
var<workgroup> columns: array<array<u32, GRID_SIZE>, GLANCE_CELLS_ACROSS>;

fn columnTally(job: Job, x: u32, row: u32) -> u32 {
  var tally = 0u;
  for (var step = 0u; step < CELL_TEXELS; step++) {
    let texel = tileOf(job.surface) + vec2u(x, row * CELL_TEXELS + step);
    tally += select(0u, ONE_TEXEL + toReading(load(texel, job.field)), load(texel, MASK) > 0u);
  }
  return tally;
}

fn cellMean(cell: u32) -> u32 {
  var tally = 0u;
  for (var step = 0u; step < CELL_TEXELS; step++) {
    tally += columns[cell / GLANCE_CELLS_ACROSS][cell % GLANCE_CELLS_ACROSS * CELL_TEXELS + step];
  }
  let count = tally / ONE_TEXEL;
  if (2u * count < CELL_TEXELS * CELL_TEXELS) {
    return GLANCE_EMPTY;
  }
  return tally % ONE_TEXEL / count;
}

// An invocation has a column of the grid, so that neighbours read along a row together.
@compute @workgroup_size(GRID_SIZE)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  for (var row = 0u; row < GLANCE_CELLS_ACROSS; row++) {
    columns[row][id.x] = columnTally(job, id.x, row);
  }
  workgroupBarrier();
  for (var cell = id.x; cell < GLANCE_CELLS_ACROSS * GLANCE_CELLS_ACROSS; cell += GRID_SIZE) {
    results[id.z].cells[cell] = cellMean(cell);
  }
}
