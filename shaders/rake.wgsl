// One push of the rake along an axis. A thread owns a whole row, or column, so it works in place:
// what the head sweeps up is laid on the first room ahead of it, and no coal is made or lost.
#include "coals.wgsl"

struct Job {
  surface: u32,
  stacking: Stacking,
  alongY: u32,    // 1 to push along columns, and 0 along rows
  backward: u32,  // 1 to push toward texel 0
  start: u32,     // the first texel swept, counted in the direction of the push; 0..127
  stride: u32,    // how many are swept, 0..4
  middle: u32,    // the line that the middle of the head is on, 0..127
  halfWidth: u32, // of the head, in texels, 0..128
  grip: u32,      // the share of the coals that it takes along; factor, 0..1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// The head loses its grip over this many texels at each end.
const END_TEXELS = 8u;

fn cellAt(job: Job, line: u32, step: u32) -> vec2u {
  let along = select(step, LAST_TEXEL - step, job.backward == 1u);
  return select(vec2u(along, line), vec2u(line, along), job.alongY == 1u);
}

fn texelOn(job: Job, line: u32, step: u32) -> vec2u {
  let cell = cellAt(job, line, step);
  return texelAt(job.surface, cell.x, cell.y);
}

fn roomOn(job: Job, line: u32, step: u32) -> u32 {
  let cell = cellAt(job, line, step);
  let texel = texelOn(job, line, step);
  if (load(texel, MASK) == 0u) {
    return 0u;
  }
  let lump = valueNoise(job.stacking.seed, centreOf(cell.x) * LUMPS, centreOf(cell.y) * LUMPS);
  return excess(deepestFor(job.stacking, lump), load(texel, DEPTH));
}

@compute @workgroup_size(128)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let line = id.x;
  let fromEnd = excess(job.halfWidth, excess(line, job.middle) + excess(job.middle, line));
  let grip = job.grip * min(fromEnd, END_TEXELS) / END_TEXELS;
  if (grip == 0u) {
    return;
  }
  let ahead = min(job.start + job.stride, GRID_SIZE);

  // Against the wall of the bowl there is no room, and the rake rides over.
  var room = 0u;
  for (var step = ahead; step < GRID_SIZE && room < job.stride * AMOUNT_MAX; step++) {
    room += roomOn(job, line, step);
  }

  var coals = 0u;
  var heat = 0u;
  for (var step = job.start; step < ahead; step++) {
    let texel = texelOn(job, line, step);
    let depth = load(texel, DEPTH);
    let taken = min(scale(depth, grip), room - coals);
    let heatTaken = scale(load(texel, ZONE), shareOfWhole(taken, depth));
    store(texel, DEPTH, depth - taken);
    store(texel, ZONE, load(texel, ZONE) - heatTaken);
    coals += taken;
    heat += heatTaken;
  }

  for (var step = ahead; step < GRID_SIZE && coals > 0u; step++) {
    let texel = texelOn(job, line, step);
    let laid = min(coals, roomOn(job, line, step));
    let heatLaid = scale(heat, shareOfWhole(laid, coals));
    store(texel, DEPTH, load(texel, DEPTH) + laid);
    store(texel, ZONE, min(load(texel, ZONE) + heatLaid, AMOUNT_MAX));
    coals -= laid;
    heat -= heatLaid;
  }
}
