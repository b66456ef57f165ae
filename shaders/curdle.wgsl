// One push of a spatula through a film, along an axis. A thread owns a line of the head, so it works
// in place, and no mass is made or lost. What had set where it passes is lifted off the pan as curd.
#include "surface.wgsl"
#include "noise.wgsl"

struct Job {
  surface: u32,
  x: u32,      // the texel under the middle of the head, 0..127
  y: u32,
  radius: u32, // of the head, in texels, 1..15
  alongY: u32, // 1 to push along columns, and 0 along rows
  shift: i32,  // how many texels it pushes, 1..8 either way
  grip: u32,   // the share that it takes along, under its middle; factor, 0..1
  seed: u32,
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

const HEAD_TEXELS = 32u;
// Lumps across the grid, which catch on the head while what is between them slips by.
const LUMPS = 22u; // @slider 4..48 across the grid

fn cellAt(job: Job, along: i32, across: i32) -> vec2u {
  let offset = select(vec2i(along, across), vec2i(across, along), job.alongY == 1u);
  return vec2u(u32(i32(job.x) + offset.x), u32(i32(job.y) + offset.y));
}

fn isOpen(tile: vec2u, cell: vec2u) -> bool {
  return max(cell.x, cell.y) < GRID_SIZE && load(tile + cell, MASK) > 0u;
}

fn push(behind: vec2u, ahead: vec2u, grip: u32) {
  let depth = load(behind, DEPTH);
  let firm = load(behind, FIRM);
  let heap = load(ahead, DEPTH);
  let heapFirm = load(ahead, FIRM);
  // A heap that is as deep as can set is ridden over.
  let share = select(0u, grip, max(heap, heapFirm) + scale(max(depth, firm), grip) <= AMOUNT_ONE);
  store(behind, DEPTH, depth - scale(depth, share));
  store(behind, FIRM, firm - scale(firm, share));
  store(behind, CURD, firm - scale(firm, share));
  store(ahead, DEPTH, heap + scale(depth, share));
  store(ahead, FIRM, heapFirm + scale(firm, share));
  store(ahead, CURD, heapFirm + scale(firm, share));
}

@compute @workgroup_size(HEAD_TEXELS)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let radius = i32(job.radius);
  let across = i32(id.x) - radius;
  // From the front backward, so that nothing is pushed twice.
  for (var step = radius; step >= -radius; step--) {
    let along = select(-step, step, job.shift > 0);
    let inside = radius * radius - across * across - along * along;
    let behind = cellAt(job, along, across);
    let ahead = cellAt(job, along + job.shift, across);
    if (inside > 0 && job.shift != 0 && isOpen(tile, behind) && isOpen(tile, ahead)) {
      let under = u32(inside) * FACTOR_ONE / u32(radius * radius);
      let lump = valueNoise(job.seed, centreOf(behind.x) * LUMPS, centreOf(behind.y) * LUMPS);
      push(tile + behind, tile + ahead, times(job.grip, times(under, (FACTOR_ONE + lump) / 2u)));
    }
  }
}
