// Half a step of a thin film, along one axis. It runs from high to low, at a pace that goes with
// the cube of the depth that has not set. Both ends of a link work out the same flow from the old
// state, so no mass is made or lost. The first half writes `midflow`, and the second writes back.
#include "surface.wgsl"
#include "strip.wgsl"

struct Job {
  surface: u32,
  back: u32,     // 1 for the second half
  alongY: u32,   // 1 along columns, and 0 along rows
  stride: u32,   // the length of a link in texels, 1..4. A film spreads with its square.
  mobility: u32, // the share of a head that crosses a link, where the runny depth is 1; factor, up to 1,024
  drop: i32,     // how far the ground falls along a link; a signed amount, within ±1
}

@group(0) @binding(1) var<storage, read> jobs: array<Job>;

// Any faster, and a peak would overshoot into a trough.
const FASTEST = FACTOR_ONE / 3u;
const LINKS = 2u;

struct Pool {
  open: bool,
  depth: u32,
  runny: u32,
}

fn poolAt(texel: vec2u, field: u32, onGrid: bool) -> Pool {
  let depth = load(texel, field);
  return Pool(onGrid & (load(texel, MASK) > 0u), depth, excess(depth, load(texel, FIRM)));
}

// What crosses a link forward. It wraps when it goes backward, and the sum unwraps it.
fn flowAlong(job: Job, near: Pool, far: Pool) -> u32 {
  let head = i32(near.depth) - i32(far.depth) + job.drop;
  let forward = head > 0;
  let giving = select(far.runny, near.runny, forward);
  let room = AMOUNT_MAX - select(near.depth, far.depth, forward);
  let runny = toFactor(giving);
  let pace = min(scale(scale(scale(job.mobility, runny), runny), runny), FASTEST);
  let flow = min(scale(u32(abs(head)), pace), min(giving, room) / LINKS);
  return select(0u, select(0u - flow, flow, forward), near.open & far.open);
}

@compute @workgroup_size(64, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.z];
  let tile = tileOf(job.surface);
  let link = vec2u(1u - job.alongY, job.alongY) * job.stride;
  let source = select(DEPTH, MIDFLOW, job.back == 1u);
  let destination = select(MIDFLOW, DEPTH, job.back == 1u);
  for (var step = 0u; step < STRIP_ROWS; step++) {
    let y = rowOf(id, step);
    let texel = tile + vec2u(id.x, y);
    let along = select(id.x, y, job.alongY == 1u);
    // What is read from beyond the tile is closed, and counts for nothing.
    let behind = poolAt(texel - link, source, along >= job.stride);
    let own = poolAt(texel, source, true);
    let ahead = poolAt(texel + link, source, along + job.stride < GRID_SIZE);
    store(texel, destination, own.depth + flowAlong(job, behind, own) - flowAlong(job, own, ahead));
  }
}
